import type { Term } from "../../core/analysis/cascade/trace.ts";
import { completionsOf, portraitOf } from "../../core/analysis/counts/explore.ts";
import { SOURCES } from "../../core/analysis/counts/knowledge.ts";
import type { Models } from "./models.ts";

const TOP = 12;

export const positionsApi = (models: Models) => ({
  completePosition: async (start: string) =>
    completionsOf(Object.values((await models.resources()).counts), start, TOP),

  /** What each source says of a position, and of it beside another if both were counted there. */
  async explorePositions(position: string, other: string | undefined) {
    const resources = await models.resources();
    return SOURCES.map((source) => {
      const counts = resources.counts[source];
      const portrait = portraitOf(counts, position, TOP);
      if (!portrait || other === undefined || !counts.frequency(other)) return { source, portrait };
      const { similarity, nouns } = counts.compare(position, other);
      const pair = { similarity, chainPmi: counts.chainPmi(position, other), nouns: nouns.slice(0, TOP) };
      return { source, portrait, pair };
    });
  },

  async comparePositions({ source, positions }: NonNullable<Term["similarity"]>, mostNouns: number) {
    const { similarity, nouns } = (await models.resources()).counts[source].compare(...positions);
    return { similarity, nouns: nouns.slice(0, mostNouns), more: Math.max(0, nouns.length - mostNouns) };
  },
});
