import * as v from "valibot";
import { maybe } from "./field.ts";

export const tryFields = { text: maybe(v.string()) };
