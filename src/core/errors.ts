/** Where in a user's file something is. Lines count from 1. */
export interface Place {
  readonly file: string;
  readonly line?: number;
}

/** A sentence about a user's file, in both of the workbench's languages. */
export interface Wording {
  readonly en: string;
  readonly ja: string;
}

/** A fault that does not stop a file from opening. */
export interface Warning extends Place {
  readonly message: string;
  /** `message` in Japanese. */
  readonly japanese: string;
}

export const warningAt = (place: Place, { en, ja }: Wording): Warning => ({ ...place, message: en, japanese: ja });

export const locate = ({ file, line }: Place, message: string) =>
  `${file}${line === undefined ? "" : `:${line}`}: ${message}`;

/** An error whose whole message is known in both languages. */
export class WordedError extends Error {
  constructor(
    readonly wording: Wording,
    options?: ErrorOptions,
  ) {
    super(wording.en, options);
  }
}

/** An error that the user can fix. Its message is complete, so it is shown without a stack. */
export class InputError extends WordedError {
  override name = "InputError";
  /** The message without its place. */
  readonly reason: string;
  /** `reason` in Japanese, where it was given in both languages. */
  readonly japanese: string;
  readonly place?: Place;

  constructor(reason: string | Wording, place?: Place) {
    const { en, ja } = typeof reason === "string" ? { en: reason, ja: reason } : reason;
    super(place ? { en: locate(place, en), ja: locate(place, ja) } : { en, ja });
    this.reason = en;
    this.japanese = ja;
    this.place = place;
  }
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Any error's message in both languages, or else its only one twice. An error from a worker has lost its class. */
export const messagesOf = (error: unknown): Wording =>
  (error as Partial<WordedError> | undefined)?.wording ?? { en: messageOf(error), ja: messageOf(error) };

export const describeWarning = (warning: Warning, language: keyof Wording) =>
  locate(warning, language === "ja" ? warning.japanese : warning.message);
