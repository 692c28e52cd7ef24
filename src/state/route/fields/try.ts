import * as v from "valibot";
import { maybe, oneOf } from "./field.ts";

export const tryFields = {
  /** Whether `neural` takes over from `default` once it has loaded. */
  auto: oneOf(["off", "on"]),
  text: maybe(v.string()),
  /** The user's own answers, as `try/written-answers.ts` writes them. */
  corrections: maybe(v.string()),
  /** The answers of the model that `key` names, so that every student gets the same blanks whatever model they have. */
  exercise: maybe(v.string()),
  key: maybe(v.string()),
};
