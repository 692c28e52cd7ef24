/** A progress callback for a long task. `done` counts up to `total` within each named step. */
export type Progress = (step: string, done: number, total: number) => void;
