import type { Exophor } from "../../core/document/relation.ts";
import type { Action } from "../../core/edits/actions.ts";
import type { Pointer } from "../../core/edits/relations.ts";
import { rejectionOf } from "../../core/review/proposals.ts";
import { notify } from "../app/notifications.ts";
import { after } from "../commands/command.ts";
import { apply, typed, withFocus } from "./change.ts";
import { type Focus, pointerTo } from "./focus.ts";
import { presentPicking } from "./purpose.ts";

export const EXOPHOR_KEYS: Record<Exophor, string> = { 著者: "W", 読者: "R", "不特定:人": "P", "不特定:物": "T" };

export const JOINS = ["AND", "OR", "？"] as const;

/** A target replaces the role's fillers, unless it is being picked as one more, or in place of one. */
export function fillingOf({ phrase: { at }, label }: Focus, target: Pointer): Action {
  const { purpose } = presentPicking();
  if (purpose?.kind === "amend") return { kind: "amend", at, filler: purpose.filler, target };
  return { kind: purpose?.kind === "add" ? "add" : "fill", at, label, target };
}

export const fillWith = (target: Pointer) => withFocus((focus) => apply(focus, typed(fillingOf(focus, target))));

/** One more acceptable reading, as in 著者 ？ 読者, or なし. */
export const addAlternative = (target: string) =>
  withFocus((focus) =>
    apply(focus, typed({ kind: "add", at: focus.phrase.at, label: focus.label, target, mode: "？" })),
  );

export const refuse = (reason: "no change" | "no such place") => notify({ kind: "refused", refusal: { reason } });

/** The model's candidates for the role in focus, best first. */
export const candidatesOf = ({ view: { inspection, mode, label } }: Focus) =>
  typeof inspection === "string" || mode === "blind" || label ? [] : inspection.trace.candidates;

/** `rank` counts from 0. Only the model's own answer counts as an accepted proposal. */
export function takeCandidate(focus: Focus, rank: number) {
  const answer = candidatesOf(focus).at(rank)?.answer;
  if (answer === undefined) return refuse("no such place");
  if (answer === "none") return clearRole(focus);
  const action = fillingOf(focus, pointerTo(focus.view.docIndex, answer));
  return apply(focus, { origin: rank === 0 ? "suggestion" : "typed", actions: [action] });
}

/** In a draft this also overrules the model, which would otherwise propose for the empty role again. */
export function clearRole(focus: Focus) {
  const { phrase, label, worksheet, fillers, proposal } = focus;
  const overrules = proposal || (worksheet.isDraft && fillers.length > 0 && focus.view.mode !== "blind");
  const remark = overrules ? rejectionOf(phrase.span, label) : undefined;
  return apply(focus, { ...typed({ kind: "clear", at: phrase.at, label }), remark });
}

/** These two change the role's last filler. */
export const toggleNearly = () =>
  withFocus((focus) => {
    const last = focus.fillers.at(-1);
    if (!last) return refuse("no change");
    const nearly = !last.label.endsWith("≒");
    return apply(focus, typed({ kind: "amend", at: focus.phrase.at, filler: last, nearly }));
  });

export const stepJoin = () =>
  withFocus((focus) => {
    const last = focus.fillers.slice(1).at(-1);
    if (!last) return refuse("no change");
    const mode = after<string | undefined>(JOINS, last.mode);
    return apply(focus, typed({ kind: "amend", at: focus.phrase.at, filler: last, mode }));
  });
