import { expect, it } from "vitest";
import { phrasesOf, phraseText } from "../../core/document/document.ts";
import { openSession } from "../testing/session.ts";

const PAIR = "花子が本を買った。家で読んだ。";
const OPENING = "作家が来た。";

async function openNovel() {
  const { api, open } = openSession();
  const [listing] = (await open(1, { "novel.txt": OPENING + PAIR.repeat(100) })).documents;
  return { api, listing };
}

const source = (page, mode = "edit") => ({
  corpus: 1,
  index: 0,
  page,
  revision: 0,
  model: "default",
  startFrom: "trees",
  mode,
});
const phraseAt = ({ document }, at) => phrasesOf(document).all.find(({ start }) => start === at);

it("shows a long document a page at a time, at its true offsets", async () => {
  const { api, listing } = await openNovel();
  expect(listing.pages).toHaveLength(6);
  const overlay = await api.overlay(source(3));
  const phrases = phrasesOf(overlay.document);
  expect(overlay.document.sentences.map(({ gap }) => gap?.sentences ?? "")).toEqual([105, ...Array(55).fill(""), 41]);
  for (const { phrase, start, end } of phrases.all) expect(phraseText(phrase)).toBe(listing.text.slice(start, end));

  const answered = [
    ...overlay.slots.map(({ predicate }) => phrases.get(predicate).start),
    ...overlay.worksheet.proposals.map(({ at }) => at),
  ];
  expect(Math.min(...answered)).toBeGreaterThanOrEqual(listing.pages[3]);
  expect(Math.max(...answered)).toBeLessThan(listing.pages[4]);
  expect(overlay.worksheet.proposals.length).toBeGreaterThan(40);
});

it("brings along a far sentence that the page points to, and can say why the model did not", async () => {
  const { api, listing } = await openNovel();
  const at = listing.text.indexOf("読んだ", listing.pages[3]);
  await api.perform(1, {
    document: listing.id,
    origin: "typed",
    actions: [{ kind: "fill", at, label: "ガ", target: 0 }],
  });
  const overlay = await api.overlay(source(3));
  const slot = overlay.slots.find((each) => each.predicate === phraseAt(overlay, at).phrase.id && each.case === "ガ");
  const { phrase: far } = phraseAt(overlay, 0);
  expect(phraseText(far)).toBe("作家が");
  expect(slot.gold.accepted).toEqual([far.id]);
  expect((await api.inspect(source(3), { slot })).exclusions.get(far.id)).toBe("too far");
  expect(phraseAt(await api.overlay(source(4)), 0)).toBeUndefined();
});
