import * as v from "valibot";

export const count = v.pipe(v.string(), v.digits(), v.transform(Number));

/** A bare `undefined` as the fallback would leave the key out, and a route laid over another would not clear it. */
export const maybe = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.optional(schema), () => undefined);

/** The first choice is the default. */
export const oneOf = <const Choices extends readonly [string, ...string[]]>(choices: Choices) =>
  v.fallback(v.picklist(choices), choices[0] as Choices[number]);
