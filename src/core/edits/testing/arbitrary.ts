import fc from "fast-check";
import { type Doc, documentText, LINKS, phrasesOf } from "../../document/document.ts";
import { roleOf } from "../../document/relation.ts";
import type { Action } from "../actions.ts";
import { Layout } from "../layout.ts";

/** An action that fits whatever document it is given, although it may be refused. */
export type Move = (doc: Doc) => Action;

const label = fc.constantFrom("ガ", "ガ≒", "ヲ", "ニ", "ノ", "=", "=構", "ニツイテ");
const mode = fc.constantFrom("AND", "OR", "？");
const unit = fc.constantFrom("morpheme" as const, "phrase" as const, "bunsetsu" as const);

export const move: fc.Arbitrary<Move> = fc
  .record({
    pick: fc.noBias(fc.nat()),
    place: fc.noBias(fc.nat()),
    other: fc.noBias(fc.nat()),
    exophor: fc.option(fc.constantFrom("著者", "不特定:人", "不特定:人１", "不特定:人２", "なし"), {
      freq: 2,
      nil: undefined,
    }),
    text: fc.constantFrom("", "要確認", 'a "b" <c> $& |', "\u3000"),
    link: fc.constantFrom(...LINKS),
    label,
    mode,
    unit,
  })
  .map(({ pick, place, other, exophor, text, link, label, mode, unit }) => (doc: Doc) => {
    const { all } = phrasesOf(doc);
    const { start: at, end, phrase } = all[place % all.length];
    const inside = at + (other % (end - at));
    const target = exophor ?? other % documentText(doc).length;
    const role = roleOf(phrase.relations[other % phrase.relations.length]?.label ?? label);
    const fillers = new Layout(doc).tags(phrase.relations, role);
    const filler = fillers[place % fillers.length] ?? { index: 0, label, target: { kind: "optional" } };
    const actions: Action[] = [
      { kind: "fill", at, label, target },
      { kind: "add", at, label, target, mode },
      { kind: "clear", at, label },
      { kind: "remove", at, filler },
      { kind: "amend", at, filler, nearly: label.endsWith("≒"), mode: exophor ? mode : null },
      { kind: "amend", at, filler, target },
      { kind: "relabel", at, role, label },
      { kind: "memo", at, text },
      { kind: "attach", at, head: end + (other % 8), link },
      { kind: "attach", at, link },
      { kind: "attach", at, unit: "bunsetsu", head: end + (other % 8), link },
      { kind: "split", unit, at: at + phrase.morphemes[0].surface.length },
      { kind: "split", unit, at: inside, readings: ["あ", "い"] },
      { kind: "merge", unit, at },
      { kind: "merge", unit, at: inside },
      {
        kind: "retag",
        at: inside,
        fields: { lemma: "語", pos: "名詞", subpos: "普通名詞", conjugationType: "*", conjugationForm: "*" },
      },
    ];
    return actions[pick % actions.length];
  });
