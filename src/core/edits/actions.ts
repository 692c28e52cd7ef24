import type { Doc, Link } from "../document/document.ts";
import { Draft } from "./draft.ts";
import type { Edit, Tag, Unit, Word } from "./edit.ts";
import { mergeMorphemes, replaceMorphemes, retagMorpheme, splitMorpheme } from "./morphemes.ts";
import type { Readings } from "./readings.ts";
import {
  type Amendment,
  addRelation,
  amendRelation,
  type Copied,
  clearRole,
  copyRole,
  fillRole,
  type Pointer,
  relabelRole,
  removeRelation,
} from "./relations.ts";
import { mergeBunsetsu, mergePhrases, splitBunsetsu, splitPhrase } from "./segments.ts";
import { attach } from "./tree.ts";
import { writable } from "./writable.ts";

/**
 * What a user asks for. `at` and `head` are offsets in `documentText`, so they mean the same in gold, in a model's
 * analysis and after a split. Any character of the phrase will do. `filler` is a relation as the user saw it.
 */
export type Action = { readonly at: number } & (
  | { readonly kind: "fill"; readonly label: string; readonly target: Pointer }
  | { readonly kind: "clear"; readonly label: string }
  /** One more filler. The mode is AND unless given, ？ for なし, and none for the first of its role. */
  | { readonly kind: "add"; readonly label: string; readonly target: Pointer; readonly mode?: string }
  | { readonly kind: "relabel"; readonly role: string; readonly label: string }
  | { readonly kind: "copy"; readonly role: string; readonly fillers: readonly Copied[] }
  | { readonly kind: "remove"; readonly filler: Tag }
  | ({ readonly kind: "amend"; readonly filler: Tag } & Amendment)
  /** An empty text removes the memo. */
  | { readonly kind: "memo"; readonly text: string }
  /** Omitted fields are unchanged. A bunsetsu follows its last phrase, so `unit` is needed only to move it alone. */
  | { readonly kind: "attach"; readonly head?: number | null; readonly link?: Link; readonly unit?: Unit }
  /** Makes or removes the boundary just before `at`. `readings` are those of a morpheme's two halves. */
  | { readonly kind: "split" | "merge"; readonly unit: Unit | "morpheme"; readonly readings?: Readings }
  /** Puts other morphemes, with the same text, in place of those from `at` on. */
  | { readonly kind: "reword"; readonly words: readonly Word[] }
  | { readonly kind: "retag"; readonly fields: Partial<Omit<Word, "surface">> }
);

/** The edits that carry out the actions, one after another. Throws `Refused`. */
export function editsFor(doc: Doc, actions: readonly Action[]): Edit[] {
  const draft = new Draft(doc);
  for (const action of actions) carryOut(draft, action);
  return draft.edits;
}

const RESEGMENT = {
  split: { morpheme: splitMorpheme, phrase: splitPhrase, bunsetsu: splitBunsetsu },
  merge: { morpheme: mergeMorphemes, phrase: mergePhrases, bunsetsu: mergeBunsetsu },
};

function carryOut(draft: Draft, action: Action): void {
  const { kind, at } = action;
  if (kind === "fill") fillRole(draft, at, action.label, action.target);
  else if (kind === "clear") clearRole(draft, at, action.label);
  else if (kind === "add") addRelation(draft, at, action.label, action.target, action.mode);
  else if (kind === "relabel") relabelRole(draft, at, action.role, action.label);
  else if (kind === "copy") copyRole(draft, at, action.role, action.fillers);
  else if (kind === "remove") removeRelation(draft, at, action.filler);
  else if (kind === "amend") amendRelation(draft, at, action.filler, action);
  else if (kind === "memo") draft.setMemo(at, action.text === "" ? null : writable("memo", action.text));
  else if (kind === "attach") attach(draft, action.unit ?? "phrase", at, action.head, action.link);
  else if (kind === "retag") retagMorpheme(draft, at, action.fields);
  else if (kind === "reword") replaceMorphemes(draft, at, action.words);
  else RESEGMENT[kind][action.unit](draft, at, action.readings);
}
