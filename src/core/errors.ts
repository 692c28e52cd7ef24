/** Where in a user's file something is. Lines count from 1. */
export interface Place {
  readonly file: string;
  readonly line?: number;
}

/** A fault that does not stop a file from opening. It is reported, never repaired. */
export interface Warning extends Place {
  readonly message: string;
}

export const locate = ({ file, line }: Place, message: string) =>
  `${file}${line === undefined ? "" : `:${line}`}: ${message}`;

/** An error that the user can fix. Its message is complete, so it is shown without a stack. */
export class InputError extends Error {
  override name = "InputError";
  /** The message without its place. */
  readonly reason: string;
  readonly place?: Place;

  constructor(reason: string, place?: Place) {
    super(place ? locate(place, reason) : reason);
    this.reason = reason;
    this.place = place;
  }
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
