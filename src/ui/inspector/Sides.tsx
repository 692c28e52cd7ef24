import { isError } from "../../core/evaluation/compare.ts";
import type { OtherAnswer } from "../../core/inspection/runs.ts";
import type { View } from "../../state/document/view.ts";
import { Chip } from "../controls/Chip.tsx";
import { fillerText, goldFillers, modelFillers } from "../document/fillers.ts";
import { useText } from "../text/useText.ts";
import "./sides.css";

/** Gold's answer and each run's, for a slot that has no trace, or where two runs are compared. */
export function Sides({ view: { docIndex, slot: caseSlot, noun } }: { readonly view: View }) {
  const text = useText();
  const slot = noun ?? caseSlot;
  const other = docIndex.otherAnswer(slot);
  function side(title: string, { answer, gold }: OtherAnswer, confidence?: number) {
    const outcome = gold?.outcome ?? "excused";
    const [filler] = modelFillers(docIndex, { ...slot, answer });
    return (
      <tr>
        <th scope="row">{title}</th>
        <td lang="ja">
          <Chip owner={isError(outcome) ? "model" : "agreed"}>{filler ? fillerText(filler) : text.none}</Chip>
        </td>
        <td className="muted numeral">
          {text.outcomes[outcome]}
          {confidence !== undefined && ` · ${Math.round(100 * confidence)}%`}
        </td>
      </tr>
    );
  }
  return (
    <table className="sides" aria-label={text.runs.sides}>
      <tbody>
        <tr>
          <th scope="row">{text.errors.columns.gold}</th>
          <td lang="ja" colSpan={2}>
            <Chip owner="gold">{goldFillers(docIndex, slot).map(fillerText).join(" ") || text.none}</Chip>
          </td>
        </tr>
        {side(text.runs.run, slot, slot.confidence)}
        {other && side(text.errors.columns.other, other)}
      </tbody>
    </table>
  );
}
