import { type Field, Refused } from "./refusal.ts";

const NAME = /^[^\s"<>\p{Cc}\p{Cs}]+$/u;

const WRITABLE: Record<Field, RegExp> = {
  label: /^(?!≒)[^\s"<>\p{Cc}\p{Cs}]+$/u,
  mode: NAME,
  exophor: NAME,
  // Tags escape nothing, so a memo may hold quotes and brackets, but not what would end it or open another.
  memo: /^(?!.*(?:"\/>|<rel |<memo ))[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]+$/u,
  morpheme: /^[^ \p{Cc}\p{Cs}\p{Zl}\p{Zp}]+$/u,
};

/** Returns a value that the user typed, or throws `Refused` if it could not be written to a file and read back. */
export function writable(field: Field, value: string): string {
  if (!WRITABLE[field].test(value)) throw new Refused({ reason: "unwritable", field, value });
  return value;
}
