import { type ReactNode, useState } from "react";
import type { Term } from "../../core/analysis/trace.ts";
import { comparePositions } from "../../state/view.ts";
import { Distributions } from "../figures/Distributions.tsx";
import { useText } from "../text/useText.ts";
import { decimal } from "./verdict.ts";

const MOST_NOUNS = 10;

interface Props {
  readonly similarity: NonNullable<Term["similarity"]>;
  /** Draws the term, with the link that opens it. */
  children(link: ReactNode): ReactNode;
}

/** A similarity term, which opens to the noun distributions that it was computed from. */
export function Positions({ similarity, children }: Props) {
  const text = useText();
  const [opened, setOpened] = useState<{ of: Props["similarity"] } & Awaited<ReturnType<typeof comparePositions>>>();
  const shown = opened?.of === similarity ? opened : undefined;
  const source = text.inspector.counts[similarity.source];
  const toggle = async () =>
    setOpened(shown ? undefined : { of: similarity, ...(await comparePositions(similarity, MOST_NOUNS)) });
  return (
    <>
      {children(
        <button type="button" className="term-link" aria-expanded={shown !== undefined} onClick={toggle}>
          {text.inspector.nouns}
        </button>,
      )}
      {shown && (
        <figure className="positions">
          <Distributions positions={similarity.positions} nouns={shown.nouns} nounHeading={text.inspector.noun} />
          <figcaption className="muted">
            {shown.similarity === null
              ? text.inspector.unseenPosition(source)
              : text.inspector.similarity(decimal(shown.similarity), source)}
            {shown.more > 0 && text.inspector.moreNouns(shown.more)}
          </figcaption>
        </figure>
      )}
    </>
  );
}
