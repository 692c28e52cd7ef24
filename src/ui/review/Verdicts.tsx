import { blamesGold } from "../../core/edits/transaction.ts";
import { FIELDS } from "../../state/commands/command.ts";
import { COMMANDS } from "../../state/commands/table.ts";
import type { Row } from "../../state/review/queue.ts";
import { type Choice, choicesFor, choose, keepNote, takeBack } from "../../state/review/verdicts.ts";
import { Field } from "../controls/Field.tsx";
import { Keys } from "../controls/Keys.tsx";
import { useText } from "../text/useText.ts";
import { faultOf, verdictName } from "./labels.ts";

export function Verdicts({ row }: { readonly row: Row }) {
  const text = useText();
  const { effects } = text.review;

  function effectOf({ verdict, request }: Choice) {
    if (verdict === "unsure") return effects.later;
    if (!request.actions?.length) return blamesGold(verdict) ? effects.report : effects.keep;
    if (row.queue === "differences") return effects.adopt;
    if (faultOf(row)) return effects.mend;
    return row.after ? effects.fill(row.role ?? "", row.after) : effects.clear(row.role ?? "");
  }
  return (
    <div className="verdicts" data-edits>
      <Note row={row} />
      <fieldset aria-label={text.review.verdict}>
        {choicesFor(row).map((choice) => (
          <button
            key={choice.key}
            type="button"
            className="verdict-button"
            aria-pressed={row.remark.verdict && choice.verdict === row.remark.verdict}
            title={effectOf(choice)}
            onClick={() => choose(choice.key, row)}
          >
            <Keys keys={[choice.key]} />
            <span>{verdictName(text, row, choice.verdict)}</span>
            <span className="muted clipped">{effectOf(choice)}</span>
          </button>
        ))}
        {row.remark.verdict && (
          <button type="button" className="verdict-button" onClick={() => takeBack(row)}>
            <Keys keys={COMMANDS.takeBack.keys} />
            <span>{text.review.withdraw}</span>
          </button>
        )}
      </fieldset>
    </div>
  );
}

export function Revert({ row }: { readonly row: Extract<Row, { queue: "changes" }> }) {
  const text = useText();
  return (
    <div className="verdicts" data-edits>
      <Note row={row} />
      <button type="button" className="verdict-button" onClick={() => takeBack(row)}>
        <Keys keys={COMMANDS.takeBack.keys} />
        <span>{text.review.revert}</span>
        <span className="muted clipped">{text.review.revertNote(row.madeWith + 1)}</span>
      </button>
    </div>
  );
}

function Note({ row }: { readonly row: Row }) {
  const text = useText();
  return (
    <Field
      key={JSON.stringify([row.corpus, row.document, row.subject])}
      id={FIELDS.note}
      label={text.review.note}
      placeholder={text.review.notePrompt}
      value={row.remark.note ?? ""}
      keepsOnEscape
      onCommit={(note) => keepNote(row, note)}
    />
  );
}
