import type { Answer } from "../../core/analysis/cascade/trace.ts";
import { ownerOf } from "../../state/document/document-index.ts";
import type { View } from "../../state/document/view.ts";
import { Chip } from "../controls/Chip.tsx";
import { distanceMark } from "../document/fillers.ts";
import { useText } from "../text/useText.ts";
import { nameOf } from "./statements.ts";

interface Props {
  readonly view: View;
  readonly answer: Answer;
  /** Says in words whose answer it is. */
  readonly labelled?: boolean;
}

export function AnswerChip({ view: { docIndex, slot }, answer, labelled }: Props) {
  const text = useText();
  const role = ownerOf(slot, answer);
  const distance = distanceMark(docIndex, slot.predicate, answer);
  return (
    <Chip owner={role} label={labelled ? role && text.roles[role] : undefined}>
      <span className="clipped">{nameOf(docIndex, answer, text)}</span>
      {distance && <small>{distance}</small>}
    </Chip>
  );
}
