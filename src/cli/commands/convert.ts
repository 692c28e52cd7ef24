import { writeKnp } from "../../core/formats/knp/write.ts";
import { encodeText } from "../../core/formats/lines.ts";
import type { Entry } from "../../core/formats/read.ts";
import { loadReaders, type Readers } from "../../core/resources.ts";
import { documentOf } from "../../core/syntax/parse.ts";
import { type InputOptions, readInputs } from "../inputs.ts";
import { print } from "../output.ts";
import { siteFiles } from "../shipped.ts";
import { type Format, printDocuments } from "../writers.ts";

export async function convert(inputs: readonly string[], options: InputOptions & { to?: Format }): Promise<void> {
  const entries = readInputs(inputs, options);
  let readers: Readers | undefined;
  // Plain text gains phrases and trees, but no arguments: those are for `analyze`.
  const documentIn = async (entry: Entry) => {
    if (entry.format === "knp") return entry.document;
    readers ??= await loadReaders(siteFiles());
    return documentOf(readers.parse(entry.outline));
  };

  if (options.to !== undefined && options.to !== "knp") {
    const documents = async function* () {
      for await (const entry of entries) yield { document: await documentIn(entry) };
    };
    return printDocuments(documents(), options.to);
  }

  let first: Entry | undefined;
  let unended = false;
  for await (const entry of entries) {
    first ??= entry;
    const isParsed = entry.format === "text" && options.to === "knp";
    const source = entry.format === "knp" ? entry.source : undefined;
    const text = source !== undefined || isParsed ? writeKnp(await documentIn(entry), source) : entry.source;
    // Only a file's last line can lack its end, and the next file must not run on from it.
    await print(encodeText((unended ? "\n" : "") + text, isParsed ? "utf-8" : first.encoding));
    unended = /[^\r\n]$/.test(text);
  }
}
