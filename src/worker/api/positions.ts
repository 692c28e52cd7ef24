import { completionsOf, portraitOf } from "../../core/analysis/counts/explore.ts";
import { SOURCES } from "../../core/analysis/counts/knowledge.ts";
import { loadedResources } from "../session/session.ts";

const TOP = 12;

export const positionsApi = {
  completePosition: (start: string) => completionsOf(Object.values(loadedResources().counts), start, TOP),

  /** What each source says of a position, and of it beside another if both were counted there. */
  explorePositions: (position: string, other: string | undefined) =>
    SOURCES.map((source) => {
      const counts = loadedResources().counts[source];
      const portrait = portraitOf(counts, position, TOP);
      if (!portrait || other === undefined || !counts.frequency(other)) return { source, portrait };
      const { similarity, nouns } = counts.compare(position, other);
      const pair = { similarity, chainPmi: counts.chainPmi(position, other), nouns: nouns.slice(0, TOP) };
      return { source, portrait, pair };
    }),
};
