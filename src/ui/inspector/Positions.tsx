import { useState } from "react";
import type { Term } from "../../core/analysis/cascade/trace.ts";
import { comparePositions } from "../../state/models/positions.ts";
import { Distributions } from "../figures/Distributions.tsx";
import { decimal } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";

const MOST_NOUNS = 10;

type Similarity = NonNullable<Term["similarity"]>;

/** Opens to the noun distributions that a similarity term was computed from. */
export function Positions({ similarity }: { readonly similarity: Similarity }) {
  const text = useText();
  const [opened, setOpened] = useState<{ of: Similarity } & Awaited<ReturnType<typeof comparePositions>>>();
  const shown = opened?.of === similarity ? opened : undefined;
  const source = text.inspector.counts[similarity.source];
  const toggle = async () =>
    setOpened(shown ? undefined : { of: similarity, ...(await comparePositions(similarity, MOST_NOUNS)) });
  return (
    <>
      <button type="button" className="term-link" aria-expanded={shown !== undefined} onClick={toggle}>
        {text.inspector.nouns}
      </button>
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
