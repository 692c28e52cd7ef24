import type { Term } from "../../core/analysis/cascade/trace.ts";
import type { Session } from "../session/session.ts";

/** The counts are loaded in the analysis workers, so these are passed on. */
export const positionsApi = (session: Session) => ({
  completePosition: (start: string) => session.pool().onFirst((analysis) => analysis.completePosition(start)),

  explorePositions: (position: string, other: string | undefined) =>
    session.pool().onFirst((analysis) => analysis.explorePositions(position, other)),

  comparePositions: (similarity: NonNullable<Term["similarity"]>, mostNouns: number) =>
    session.pool().onFirst((analysis) => analysis.comparePositions(similarity, mostNouns)),
});
