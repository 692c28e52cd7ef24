import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { type Doc, phrasesOf, phraseText } from "../document/document.ts";
import { faultsOf } from "../document/faults.ts";
import { fillerFaultsOf } from "../document/filler-faults.ts";
import { writeKnp } from "../formats/knp/write.ts";
import { correctedFiles } from "../review/files.ts";
import { applyEdits } from "./apply.ts";
import { changesOf } from "./changes.ts";
import { Corpus } from "./corpus.ts";
import { Layout } from "./layout.ts";
import { Ledger } from "./ledger.ts";
import { attempt } from "./refusal.ts";
import { type Move, move } from "./testing/arbitrary.ts";
import { desk, fileOf, read, STORY } from "./testing/story.ts";
import { TRANSACTION } from "./transaction.ts";

const folder = new URL("testing/", import.meta.url);
const awkward = readdirSync(folder).filter((name) => name.endsWith(".knp"));
const sample = await new Corpus([fileOf(readFileSync("public/sample.knp", "utf8"))]).readAll();
const sound = [
  STORY,
  STORY.replaceAll("\n", "\r\n"),
  ...[...sample.documents.values()].map(({ entry }) => entry.source),
];
const all = [...sound.slice(0, 8), ...awkward.map((name) => readFileSync(new URL(name, folder), "utf8"))];

const allFaults = (doc: Doc) => [...faultsOf(doc), ...fillerFaultsOf(doc)];

async function edited(source: string, moves: readonly Move[]) {
  const made = await desk(fileOf(source));
  const [{ name: document, document: original }] = made.corpus.documents.values();
  const now = () => made.ledger.standing(document).doc;
  for (const next of moves) attempt(() => made.perform({ document, actions: [next(now())] }));
  const written = async () => new TextDecoder().decode((await correctedFiles(made.corpus, made.ledger))[0].bytes);
  return { ...made, document, original, now, written };
}

type Edited = Awaited<ReturnType<typeof edited>>;

const holds = (sources: string[], law: (state: Edited, source: string) => unknown, moves = move) =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...sources),
      fc.array(moves, { maxLength: 25, size: "max" }),
      async (source, all) => {
        await law(await edited(source, all), source);
      },
    ),
    { seed: 6, numRuns: 120 },
  );

describe("after any edits", () => {
  test("undoing them all gives the original bytes, and redoing them the edited ones", () =>
    holds(all, async ({ ledger, commit, written, original, now }, source) => {
      const text = await written();
      while (ledger.history().done.length > 0) commit(ledger.undo());
      expect(await written()).toBe(source);
      expect(writeKnp(now())).toBe(writeKnp(original));
      expect(changesOf(original, now())).toEqual([]);
      while (ledger.history().undone.length > 0) commit(ledger.redo());
      expect(await written()).toBe(text);
    }));

  test("writing then reading gives the edited document", () =>
    holds(all, async ({ written, now }) => expect(writeKnp(await read(await written()))).toBe(writeKnp(now()))));

  test("the log replays from JSON", () =>
    holds(all, ({ ledger, document, now }) => {
      const log = v.parse(v.array(TRANSACTION), JSON.parse(JSON.stringify(ledger.log)));
      expect(new Ledger(ledger.original, log).standing(document).doc).toEqual(now());
    }));

  test("a sound document has no fault", () =>
    holds(sound, ({ original, now }) => expect(allFaults(now())).toEqual(allFaults(original))));

  test("reverting them oldest first, where they let it, breaks nothing and ends at the original", () =>
    holds(sound, async ({ ledger, commit, now, original }) => {
      let left = ledger.log.map(({ id }) => id);
      for (let count = Infinity; left.length < count; ) {
        count = left.length;
        left = left.filter((id) => !attempt(() => commit(ledger.revert(id))).ok);
        expect(allFaults(now())).toEqual(allFaults(original));
      }
      if (left.length === 0) expect(changesOf(original, now())).toEqual([]);
    }));
});

test("splits and merges leave every link on its word, unless they merge it away", () => {
  const recut = move.map(
    (next): Move =>
      (doc) => {
        const { at, kind } = next(doc);
        return {
          kind: kind === "split" || at % 2 === 0 ? "split" : "merge",
          unit: at % 5 === 0 ? "bunsetsu" : "phrase",
          at,
        };
      },
  );
  /** The characters that a link names, and where the phrase that it comes from starts. */
  const linksOf = (doc: Doc) => {
    const phrases = phrasesOf(doc);
    return phrases.all.flatMap(({ phrase, start: from }) =>
      phrase.relations.flatMap(({ label, target }) => {
        if (target.kind !== "phrase") return [];
        const { start, end, phrase } = phrases.get(target.phrase);
        return { label, text: target.text, from, start, end, holds: phraseText(phrase).includes(target.text) };
      }),
    );
  };
  return holds(
    sound,
    ({ ledger, original }) => {
      let doc = original;
      for (const { edits } of ledger.log) {
        const before = linksOf(doc);
        doc = applyEdits(doc, edits);
        const [links, layout] = [linksOf(doc), new Layout(doc)];
        for (const old of before) {
          const target = layout.holding("phrase", old.start);
          if (target === layout.holding("phrase", old.from)) continue;
          const isMerged = target.span.text.length > old.end - old.start;
          const heirs = links.filter(
            ({ label, text, holds }) => label === old.label && holds && (isMerged || old.text.includes(text)),
          );
          expect(heirs.some(({ start, end }) => start < old.end && old.start < end)).toBe(true);
        }
      }
    },
    recut,
  );
});
