import type { KeyboardEvent } from "react";
import { isComposing } from "../../core/composing.ts";
import { blamesGold } from "../../core/edits/transaction.ts";
import { FIELDS } from "../../state/commands/command.ts";
import { COMMANDS } from "../../state/commands/table.ts";
import type { Row } from "../../state/review/queue.ts";
import {
  type Choice,
  choicesFor,
  choose,
  keepNote,
  takeBack,
  useNote,
  writeNote,
} from "../../state/review/verdicts.ts";
import { Keys } from "../controls/Keys.tsx";
import { useText } from "../text/useText.ts";
import { faultOf, verdictName } from "./labels.ts";

export function Verdicts({ row }: { readonly row: Row }) {
  const text = useText();
  const note = useNote(row);
  const { effects } = text.review;

  function effectOf({ verdict, request }: Choice) {
    if (verdict === "unsure") return effects.later;
    if (!request.actions?.length) return blamesGold(verdict) ? effects.report : effects.keep;
    if (row.queue === "differences") return effects.adopt;
    if (faultOf(row)) return effects.mend;
    return row.after ? effects.fill(row.role ?? "", row.after) : effects.clear(row.role ?? "");
  }
  function leaveOnEnter({ key, nativeEvent, currentTarget }: KeyboardEvent<HTMLInputElement>) {
    if (key === "Enter" && !isComposing(nativeEvent)) currentTarget.blur();
  }
  return (
    <div className="verdicts">
      <input
        id={FIELDS.note}
        aria-label={text.review.note}
        placeholder={text.review.notePrompt}
        value={note}
        onChange={({ target }) => writeNote(row, target.value)}
        onKeyDown={leaveOnEnter}
        onBlur={({ relatedTarget }) => relatedTarget?.matches(".verdict-button") || keepNote(row)}
      />
      <fieldset aria-label={text.review.verdict}>
        {choicesFor(row).map((choice) => (
          <button
            key={choice.key}
            type="button"
            className="verdict-button"
            aria-pressed={row.ruling && choice.verdict === row.ruling.verdict}
            title={effectOf(choice)}
            onClick={() => choose(choice.key)}
          >
            <Keys keys={[choice.key]} />
            <span>{verdictName(text, row, choice.verdict)}</span>
            <span className="muted clipped">{effectOf(choice)}</span>
          </button>
        ))}
        {row.ruling && (
          <button type="button" className="verdict-button" onClick={takeBack}>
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
    <button type="button" className="verdict-button" onClick={takeBack}>
      <Keys keys={COMMANDS.takeBack.keys} />
      <span>{text.review.revert}</span>
      <span className="muted clipped">{text.review.revertNote(row.madeWith + 1)}</span>
    </button>
  );
}
