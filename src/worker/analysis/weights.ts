import type { Gloss, Stage } from "../../core/analysis/cascade/trace.ts";
import { glossOf } from "../../core/analysis/explain/explain.ts";
import { FeatureUsage, type Firing, type UsedFeature } from "../../core/analysis/explain/feature-usage.ts";
import { groupOf } from "../../core/analysis/features/columns.ts";
import type { Group } from "../../core/analysis/features/groups.ts";
import { type NamedFeature, needsEncoder } from "../../core/analysis/model/model.ts";
import { analyze } from "../../core/analyzer.ts";
import { type Doc, documentText, phrasesOf } from "../../core/document/document.ts";
import type { Outline } from "../../core/document/outline.ts";
import type { Case } from "../../core/document/relation.ts";
import { InputError } from "../../core/errors.ts";
import { type Line, lineOf } from "../../core/evaluation/concordance.ts";
import type { ModelId } from "../../core/resources.ts";
import { Recent } from "../recent.ts";
import type { JobQueue } from "./job-queue.ts";
import type { Models } from "./models.ts";

/** A slot in which a weight counted. */
export interface Occurrence extends Pick<Firing, "case" | "match"> {
  readonly document: string;
  /** Where its predicate starts in the document's text. */
  readonly at: number;
  readonly line: Line;
}

export interface Weight extends UsedFeature<Occurrence> {
  /** What an address calls it. */
  readonly key: string;
  readonly gloss: Gloss;
}

export interface WeightFilter {
  readonly case?: Case;
  readonly stage?: Stage;
  readonly group?: Group;
  /** Adds those that the model file names and no sampled document has used. */
  readonly unmet: boolean;
}

const LISTED = 40;

function placesIn(name: string, analysed: Doc): (firing: Firing) => Occurrence {
  const [phrases, text] = [phrasesOf(analysed), documentText(analysed)];
  return ({ predicate, about, ...firing }) => {
    const span = phrases.get(predicate);
    const answer = typeof about === "number" ? { span: phrases.get(about) } : undefined;
    return { ...firing, document: name, at: span.start, line: lineOf({ document: { text }, span, answer }) };
  };
}

function unmetOf(named: readonly NamedFeature[], met: readonly UsedFeature<Occurrence>[]): UsedFeature<Occurrence>[] {
  const nameOf = ({ case: name, stage, feature }: NamedFeature) => `${name} ${stage} ${feature}`;
  const known = new Set(met.map(nameOf));
  return named
    .filter((each) => !known.has(nameOf(each)))
    .map((each) => ({ ...each, group: groupOf(each.feature.split("=")[0]), slots: 0, places: [] }));
}

/** Finds a model's strongest weights by analysing a sample of documents. `sample` names the model and the documents. */
export function weightsApi(models: Models, jobs: JobQueue) {
  const samples = new Recent<{ readonly usage: FeatureUsage<Occurrence>; done: number }>(1);
  const progressOf = (sample: string) => samples.get(sample, () => ({ usage: new FeatureUsage(), done: 0 }));
  return {
    documentsSampled: (sample: string) => progressOf(sample).done,

    /** Adds the sample's document at `place`, if that is the next. A cross-validated model is used without its folds. */
    sampleDocument: (sample: string, place: number, id: ModelId, name: string, outline: Outline) =>
      jobs.later(async () => {
        const progress = progressOf(sample);
        if (place !== progress.done) return progress.done;
        const { resources, model } = models.get(id);
        try {
          const { scoredSlots, document } = await analyze(outline, resources, { ...model, folds: [] }, () =>
            jobs.letUrgentPass(),
          );
          progress.usage.add(scoredSlots, placesIn(name, document));
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
        return ++progress.done;
      }),

    weights(sample: string, id: ModelId, { case: name, stage, group, unmet }: WeightFilter) {
      const { strongest, recipe, folds = [] } = models.get(id).model;
      const hasStages = recipe.judge === "paper";
      const { usage, done } = progressOf(sample);
      const met = usage.usedFeatures();
      const weights = [...met, ...(unmet ? unmetOf(strongest, met) : [])]
        .filter((each) => (name ?? each.case) === each.case && (group ?? each.group) === each.group)
        .filter((each) => !hasStages || (stage ?? each.stage) === each.stage)
        .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
        .slice(0, LISTED)
        .map((each): Weight => {
          const key = [each.case, each.stage, each.side, each.feature].filter(Boolean).join(" ");
          return { ...each, key, gloss: glossOf(each.feature, each.case) };
        });
      return { weights, done, hasStages, hasFolds: folds.length > 0, isLinearPart: needsEncoder({ recipe }) };
    },
  };
}
