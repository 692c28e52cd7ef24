import * as v from "valibot";
import { maybe, oneOf } from "./field.ts";

export const tryFields = {
  /** Whether `neural` takes over from `default` once it has loaded. */
  auto: oneOf(["off", "on"]),
  text: maybe(v.string()),
};
