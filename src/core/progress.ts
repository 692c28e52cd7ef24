/** Hears how far a long task has got. `done` counts up to `total` within each named step. */
export type Progress = (step: string, done: number, total: number) => void;
