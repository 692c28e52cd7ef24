import type { Gloss, Stage } from "../../core/analysis/cascade/trace.ts";
import { glossOf } from "../../core/analysis/explain/explain.ts";
import { FeatureUsage, type Firing, type UsedFeature } from "../../core/analysis/explain/feature-usage.ts";
import { groupOf } from "../../core/analysis/features/columns.ts";
import type { Group } from "../../core/analysis/features/groups.ts";
import type { NamedFeature } from "../../core/analysis/model/model.ts";
import { analyze } from "../../core/analyzer.ts";
import { type Doc, documentText, phrasesOf } from "../../core/document/document.ts";
import { outlineOf } from "../../core/document/outline.ts";
import type { Case } from "../../core/document/relation.ts";
import { InputError } from "../../core/errors.ts";
import { type Line, lineOf } from "../../core/evaluation/concordance.ts";
import { corpora, held, loaded, SLICE_MS } from "../session/session.ts";
import type { Setting } from "./runs.ts";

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

interface Filter {
  readonly case?: Case;
  readonly stage?: Stage;
  readonly group?: Group;
  /** Adds those that the model file names and the survey has not met. */
  readonly unmet: boolean;
}

/** A larger corpus is sampled evenly. */
const MOST_DOCUMENTS = 300;
const LISTED = 40;

let last:
  | { readonly key: string; readonly survey: FeatureUsage<Occurrence>; readonly sample: number[]; done: number }
  | undefined;

/** It starts again once a document of the sample has been edited. */
function surveyOf(setting: Setting) {
  const corpus = held(corpora, setting.corpus);
  const length = Math.min(corpus.ids.length, MOST_DOCUMENTS);
  const sample = Array.from({ length }, (_, i) => Math.floor((i * corpus.ids.length) / length));
  const key = JSON.stringify([setting, sample.map((index) => corpus.revisionOf(index))]);
  if (last?.key !== key) last = { key, survey: new FeatureUsage(), sample, done: 0 };
  return last;
}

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

export const weightsApi = {
  /** Whether there is more to survey. A cross-validated model is surveyed without its folds, so as to be one model. */
  surveySlice(setting: Setting): boolean {
    const state = surveyOf(setting);
    const corpus = held(corpora, setting.corpus);
    const { resources, model } = held(loaded, setting.model);
    for (const end = performance.now() + SLICE_MS; state.done < state.sample.length && performance.now() < end; ) {
      const index = state.sample[state.done++];
      try {
        const outline = outlineOf(corpus.current(index), setting.startFrom);
        const { scoredSlots, document } = analyze(outline, resources, { ...model, folds: [] });
        state.survey.add(scoredSlots, placesIn(corpus.ids[index], document));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
    return state.done < state.sample.length;
  },

  weights(setting: Setting, { case: name, stage, group, unmet }: Filter) {
    const { survey, sample, done } = surveyOf(setting);
    const { strongest, recipe, folds = [] } = held(loaded, setting.model).model;
    const hasStages = recipe.judge === "paper";
    const met = survey.usedFeatures();
    const weights = [...met, ...(unmet ? unmetOf(strongest, met) : [])]
      .filter((each) => (name ?? each.case) === each.case && (group ?? each.group) === each.group)
      .filter((each) => !hasStages || (stage ?? each.stage) === each.stage)
      .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
      .slice(0, LISTED)
      .map((each): Weight => {
        const key = [each.case, each.stage, each.side, each.feature].filter(Boolean).join(" ");
        return { ...each, key, gloss: glossOf(each.feature, each.case) };
      });
    return { weights, done, total: sample.length, hasStages, hasFolds: folds.length > 0 };
  },
};
