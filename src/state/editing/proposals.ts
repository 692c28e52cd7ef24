import { CASES } from "../../core/document/relation.ts";
import { acceptProposals, type Proposal } from "../../core/review/proposals.ts";
import { isWrong } from "../document/document-index.ts";
import { turnPage } from "../document/pages.ts";
import { apply, withFocus } from "./change.ts";
import { clearRole, refuse, takeCandidate } from "./filling.ts";
import { type Focus, selectRole, settledFocus } from "./focus.ts";

/** Reading order. A phrase's cases come before its other roles. */
function rankOf({ at, label }: Pick<Proposal, "at" | "label">): number {
  const labels: readonly string[] = [...CASES, label];
  return at * labels.length + labels.indexOf(label);
}

/** After the last proposal it wraps round to the first. A page that has none left gives way to the next. */
async function selectNextProposal(): Promise<void> {
  const focus = await settledFocus();
  if (!focus) return;
  const proposals = focus.worksheet.proposals.toSorted((a, b) => rankOf(a) - rankOf(b));
  const from = rankOf({ at: focus.phrase.at, label: focus.label });
  const next = proposals.find((proposal) => rankOf(proposal) > from) ?? proposals.at(0);
  if (next) selectRole(next.at, next.label);
  else turnPage(1);
}

async function accept(focus: Focus, proposals: readonly Proposal[]): Promise<void> {
  if (proposals.length > 0) await apply(focus, acceptProposals(focus.worksheet.name, proposals));
  await selectNextProposal();
}

/** In a draft it never replaces what the annotator has chosen, and goes on to the next proposal. */
export const acceptModel = () =>
  withFocus((focus) => {
    const { view, worksheet, proposal } = focus;
    if (worksheet.isDraft) return accept(focus, proposal ? [proposal] : []);
    if (view.label || !isWrong(view.slot)) return refuse("no change");
    return view.slot.answer === "none" ? clearRole(focus) : takeCandidate(focus, 0);
  });

export const proposalsInSentence = ({ worksheet, phrase }: Focus) =>
  worksheet.proposals.filter(({ sentence }) => sentence === phrase.sentence);

export const acceptSentence = () => withFocus((focus) => accept(focus, proposalsInSentence(focus)));

/** Empties the role in focus. If that rejects a proposal, it goes on to the next. */
export const clearOrReject = () =>
  withFocus(async (focus) => {
    await clearRole(focus);
    if (focus.proposal) await selectNextProposal();
  });
