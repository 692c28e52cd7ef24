import { InputError } from "../../core/errors.ts";
import { FORMAT_NAMES } from "../../core/formats/detect.ts";
import { encodeText, type TextEncoding, unencodable } from "../../core/formats/encoding.ts";
import { isOldLayout } from "../../core/formats/knp/old-layout.ts";
import { writeCurrentKnp, writeKnp } from "../../core/formats/knp/write.ts";
import { splitLines } from "../../core/formats/lines.ts";
import { conversionNotice } from "../../core/formats/losses.ts";
import type { Entry } from "../../core/formats/read.ts";
import { FILE_SOURCE } from "../../core/formats/slots.ts";
import { loadReaders, type Readers } from "../../core/resources.ts";
import { documentOf } from "../../core/syntax/parse.ts";
import type { Parser } from "../../core/syntax/parser.ts";
import { siteFiles } from "../../node/shipped.ts";
import { type InputOptions, readInputs } from "../inputs.ts";
import { print } from "../output.ts";
import { type Format, knpSourceOf, printDocuments, writeDocument } from "../writers.ts";

export async function convert(inputs: readonly string[], options: InputOptions & { to?: Format }): Promise<void> {
  const { to } = options;
  const entries = readInputs(inputs, options);
  if (to === undefined) return copy(entries);

  let readers: Readers | undefined;
  const parse: Parser = (outline) => (readers as Readers).parse(outline);
  // Plain text gains phrases and trees, but no arguments: those are for `analyze`.
  const documentIn = async (entry: Entry) => {
    if (entry.format === "text" || to === "slots") readers ??= await loadReaders(siteFiles());
    return entry.format === "text" ? documentOf(parse(entry.outline)) : entry.document;
  };
  if (to !== "knp") {
    return printDocuments(to, async (printOne) => {
      for await (const entry of entries)
        await printOne(writeDocument({ document: await documentIn(entry) }, to, { parse, annotator: FILE_SOURCE }));
    });
  }

  const append = joiner();
  const noticed = new Set<string | undefined>([undefined]);
  for await (const entry of entries) {
    const notice = conversionNotice(entry.format);
    if (!noticed.has(notice)) console.error(`note: ${notice}`);
    noticed.add(notice);
    if (knpSourceOf(entry) === undefined) await append(entry, writeKnp(await documentIn(entry)), "utf-8");
    else if (isOldLayout(splitLines(entry.source)))
      await append(entry, writeCurrentKnp(await documentIn(entry), entry.source), "utf-8");
    else await append(entry, entry.source, entry.encoding);
  }
}

async function copy(entries: AsyncIterable<Entry>): Promise<void> {
  const append = joiner();
  let format: Entry["format"] | undefined;
  for await (const entry of entries) {
    format ??= entry.format;
    if (entry.format !== format) {
      const message = `This is ${FORMAT_NAMES[entry.format]}, and cannot follow ${FORMAT_NAMES[format]} in one file. Give --to.`;
      throw new InputError(message, entry.place);
    }
    await append(entry, entry.source, entry.encoding);
  }
}

/** Prints texts as one file, in the encoding of the first. */
function joiner() {
  let first: TextEncoding | undefined;
  let last = "";
  return async (entry: Entry, text: string, encoding: TextEncoding) => {
    first ??= encoding;
    // A file may lack its final newline. Add one, so that the next file starts on its own line.
    if (/[^\r\n]/.test(last)) await print(encodeText("\n", first));
    const body = last !== "" && entry.place.line === 1 ? text.replace(/^\uFEFF/, "") : text;
    last = text.slice(-1);
    if (entry.bytes && entry.encoding === first && body === entry.source) return print(entry.bytes);
    const [lacking] = unencodable(body, first);
    if (lacking)
      throw new InputError(`The first input is ${first.toUpperCase()}, which has no ${lacking}.`, entry.place);
    await print(encodeText(body, first));
  };
}
