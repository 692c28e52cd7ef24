import { COMMANDS } from "../../state/commands/table.ts";
import type { Focus } from "../../state/editing/focus.ts";
import { acceptModel, acceptSentence, clearOrReject, proposalsInSentence } from "../../state/editing/proposals.ts";
import { Keys } from "../controls/Keys.tsx";
import { useText } from "../text/useText.ts";

/** What is left to accept or reject in a draft. */
export function Proposals({ focus }: { readonly focus: Focus }) {
  const text = useText();
  const { worksheet, proposal } = focus;
  if (!worksheet.isDraft) return null;
  const [left, inSentence] = [worksheet.proposals.length, proposalsInSentence(focus).length];
  return (
    <section className="proposals" aria-label={text.editor.proposals} data-edits>
      <p>
        {focus.view.docIndex.overlay.page && text.pages.onThisPage}
        {left > 0 ? text.editor.proposalsLeft(left) : text.editor.noProposals}
      </p>
      <div className="button-row">
        <button type="button" className="button" disabled={left === 0} onClick={acceptModel}>
          {proposal || left === 0 ? text.editor.accept : text.editor.nextProposal} <Keys keys={COMMANDS.accept.keys} />
        </button>
        <button type="button" className="button" disabled={!proposal} onClick={clearOrReject}>
          {text.editor.reject} <Keys keys={["0"]} />
        </button>
        <button type="button" className="button" disabled={inSentence === 0} onClick={acceptSentence}>
          {text.editor.acceptSentence(inSentence)}
        </button>
      </div>
    </section>
  );
}
