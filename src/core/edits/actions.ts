import type { Doc, Link } from "../document/document.ts";
import { Draft } from "./draft.ts";
import type { Edit, Unit, Word } from "./edit.ts";
import { mergeMorphemes, retagMorpheme, splitMorpheme } from "./morphemes.ts";
import {
  type Amendment,
  addRelation,
  amendRelation,
  clearRole,
  fillRole,
  type Pointer,
  removeRelation,
} from "./relations.ts";
import { mergeBunsetsu, mergePhrases, splitBunsetsu, splitPhrase } from "./segments.ts";
import { attach } from "./tree.ts";
import { writable } from "./writable.ts";

/**
 * What a user asks for. `at` and `head` are offsets in `documentText`, so they mean the same in gold, in a model's
 * analysis and after a split. Any character of the phrase will do. `index` counts the phrase's relations.
 */
export type Action = { readonly at: number } & (
  | { readonly kind: "fill"; readonly label: string; readonly target: Pointer }
  | { readonly kind: "clear"; readonly label: string }
  /** One more filler. The mode is AND unless given, ？ for なし, and none for the first of its role. */
  | { readonly kind: "add"; readonly label: string; readonly target: Pointer; readonly mode?: string }
  | { readonly kind: "remove"; readonly index: number }
  | ({ readonly kind: "amend"; readonly index: number } & Amendment)
  /** An empty text removes the memo. */
  | { readonly kind: "memo"; readonly text: string }
  /** Omitted fields are unchanged. A bunsetsu follows its last phrase, so `unit` is needed only to move it alone. */
  | { readonly kind: "attach"; readonly head?: number | null; readonly link?: Link; readonly unit?: Unit }
  /** Makes or removes the boundary just before `at`. */
  | { readonly kind: "split" | "merge"; readonly unit: Unit | "morpheme" }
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
  else if (kind === "remove") removeRelation(draft, at, action.index);
  else if (kind === "amend") amendRelation(draft, at, action.index, action);
  else if (kind === "memo") draft.setMemo(at, action.text === "" ? null : writable("memo", action.text));
  else if (kind === "attach") attach(draft, action.unit ?? "phrase", at, action.head, action.link);
  else if (kind === "retag") retagMorpheme(draft, at, action.fields);
  else RESEGMENT[kind][action.unit](draft, at);
}
