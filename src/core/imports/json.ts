import * as v from "valibot";
import { type Doc, LINKS, type Phrase, phraseId } from "../document/document.ts";
import { CONVENTIONS, type Relation } from "../document/relation.ts";
import { InputError, type Place, type Warning, warningAt } from "../errors.ts";

const INDEX = v.nullish(v.number());

const RELATION = v.object({
  label: v.string(),
  mode: v.nullish(v.string()),
  target: v.nullish(v.string(), ""),
  sentence: INDEX,
  phrase: INDEX,
});

const MORPHEME = v.object({
  surface: v.string(),
  reading: v.optional(v.string(), ""),
  lemma: v.optional(v.string(), ""),
  pos: v.optional(v.string(), "*"),
  subpos: v.optional(v.string(), "*"),
});

const PHRASE = v.object({
  text: v.string(),
  head: INDEX,
  link: v.optional(v.picklist(LINKS), "D"),
  morphemes: v.optional(v.pipe(v.array(MORPHEME), v.nonEmpty())),
  relations: v.optional(v.array(RELATION), []),
});

const DOCUMENT = v.object({
  id: v.string(),
  convention: v.nullish(v.picklist(CONVENTIONS)),
  sentences: v.array(v.object({ id: v.optional(v.string(), ""), phrases: v.array(PHRASE) })),
});

/** Reads back as much of a `--to json` document as scoring needs. */
export function documentFromJson(place: Place, value: unknown): { documents: Doc[]; unread: Warning[] } {
  const parsed = v.safeParse(DOCUMENT, value, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const [path, expected] = [v.getDotPath(issue), issue.expected];
    const en = `This is not a document as --to json writes it: ${path} should be ${expected}.`;
    throw new InputError({ en, ja: `--to json の形式と異なります。${path} は ${expected} のはずです。` }, place);
  }
  const { id, convention, sentences } = parsed.output;
  let serial = 0;
  const ids = sentences.map(({ phrases }) => phrases.map(() => phraseId(serial++)));
  const unread: Warning[] = [];

  function relationsOf({ label, mode, target: text, sentence, phrase }: v.InferOutput<typeof RELATION>): Relation[] {
    const tag = { label, mode: mode ?? undefined };
    if (typeof sentence !== "number" && typeof phrase !== "number")
      return [{ ...tag, target: text === "なし" ? { kind: "optional" } : { kind: "exophor", referent: text } }];
    const target = ids[sentence ?? -1]?.[phrase ?? -1];
    if (target !== undefined) return [{ ...tag, target: { kind: "phrase", phrase: target, text } }];
    const en = `Document ${id} has no phrase ${phrase} in sentence ${sentence}.`;
    unread.push(warningAt(place, { en, ja: `文書 ${id} の文 ${sentence} に句 ${phrase} はありません。` }));
    return [];
  }
  const read = sentences.map((sentence, s) => ({
    id: sentence.id,
    bunsetsu: [],
    phrases: sentence.phrases.map(
      ({ text, head, link, morphemes, relations }, i): Phrase => ({
        id: ids[s][i],
        morphemes: morphemes ?? [v.parse(MORPHEME, { surface: text })],
        head: ids[s][head ?? -1] ?? null,
        link,
        relations: relations.flatMap(relationsOf),
      }),
    ),
  }));
  return { documents: [{ id, convention: convention ?? undefined, sentences: read }], unread };
}
