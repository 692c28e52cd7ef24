import type { Doc, PhraseId } from "../document/document.ts";
import { InputError } from "../errors.ts";
import { spellMemo } from "./knp/tags.ts";
import { writeKnp } from "./knp/write.ts";
import { encodeText } from "./lines.ts";
import { type Entry, readEntries } from "./read.ts";

/** Something in an edited document that its file will not hold. */
export interface Loss {
  readonly phrase?: PhraseId;
  readonly message: string;
}

export interface Rewritten {
  /** The file's own name, unless it had to become KNP. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** The file with its edited documents in place. They are keyed by their place in it, from 0, since ids can repeat. */
export async function rewrite(name: string, bytes: Uint8Array, edited: ReadonlyMap<number, Doc>): Promise<Rewritten> {
  if (edited.size === 0) return { name, bytes };
  const entries: Entry[] = [];
  for await (const entry of readEntries(name, [bytes])) entries.push(entry);
  const texts = entries.map((entry, place) => {
    if (entry.format === "text") throw new InputError("Convert plain text to KNP before editing it.", entry.place);
    const doc = edited.get(place);
    return doc ? writeKnp(doc, entry.source) : entry.source;
  });
  return { name, bytes: encodeText(texts.join(""), entries[0].encoding) };
}

/** What `rewrite` would lose of `doc`, the edited form of `entry`. */
export function lossesOf(_entry: Entry, doc: Doc): Loss[] {
  return doc.sentences
    .flatMap(({ phrases }) => phrases)
    .filter(({ memo }) => memo !== undefined && spellMemo(memo) !== memo)
    .map(({ id }) => ({ phrase: id, message: 'A KNP memo cannot hold a line break or "/>.' }));
}
