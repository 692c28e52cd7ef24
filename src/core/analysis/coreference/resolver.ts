import * as v from "valibot";
import type { Chains } from "../../document/chains.ts";
import type { PhraseId } from "../../document/document.ts";
import { packWeights, readBundle, TEMPLATES, unpackWeights, writeBundle } from "../../learning/bundle.ts";
import { type Random, shuffle } from "../../learning/random.ts";
import { Rows, type Weights } from "../../learning/rows.ts";
import { SoftmaxLearner, scoreRows } from "../../learning/softmax.ts";
import type { Template } from "../../learning/templates.ts";
import type { Parse } from "../../syntax/parse.ts";
import { playTournament } from "../cascade/tournament.ts";
import { COREFERENCE_TEMPLATES, CoreferenceFeatures } from "./features.ts";

export interface CoreferenceModel {
  readonly templates: readonly Template[];
  readonly weights: Weights;
}

/** Maps each anaphor to its antecedent, which is an earlier phrase. Anaphors come in text order. */
export type Antecedents = ReadonlyMap<PhraseId, PhraseId>;

export type Resolver = (parse: Parse) => Antecedents;

/** Selection, then classification, as for arguments: a tournament picks an antecedent, which must then beat "none". */
export function createResolver({ templates, weights }: CoreferenceModel): Resolver {
  const features = new CoreferenceFeatures(templates);
  const rows = new Rows();
  return (parse) => {
    const antecedents = new Map<PhraseId, PhraseId>();
    features.each(parse, rows, (anaphor, candidates) => {
      const scores = scoreRows(weights, rows);
      const margin = (one: number, other: number) => scores[one] - scores[other];
      const best = playTournament([...candidates.keys()], margin);
      if (best !== undefined && margin(best, candidates.length) > 0) antecedents.set(anaphor.id, candidates[best].id);
    });
    return antecedents;
  };
}

/** For each phrase, the first mention of its entity. */
export function firstMentions(parse: Parse, antecedents: Antecedents): PhraseId[] {
  const first = parse.phrases.map(({ id }) => id);
  for (const [anaphor, antecedent] of antecedents) first[anaphor] = first[antecedent];
  return first;
}

const EPOCHS = 2;

export function trainCoreference(
  documents: readonly { readonly parse: Parse; readonly chains: Chains }[],
  random: Random,
): CoreferenceModel {
  const features = new CoreferenceFeatures(COREFERENCE_TEMPLATES);
  const learner = new SoftmaxLearner(19, 0.2);
  const rows = new Rows();
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { parse, chains } of shuffle([...documents], random)) {
      features.each(parse, rows, (anaphor, candidates) => {
        const right = candidates.map(({ id }) => chains.get(anaphor.id)?.has(id) ?? false);
        right.push(!right.includes(true));
        learner.learn(rows, (row) => right[row]);
      });
    }
  }
  return { templates: COREFERENCE_TEMPLATES, weights: learner.weights };
}

const FILE_TYPE = { kind: "coreference", format: 1 };

export const writeCoreferenceModel = ({ templates, weights }: CoreferenceModel) =>
  writeBundle(FILE_TYPE, { templates }, { weights: packWeights(weights, 0.04) });

export function readCoreferenceModel(file: string, bytes: Uint8Array): CoreferenceModel {
  const { header, part } = readBundle(file, bytes, FILE_TYPE, v.object({ templates: TEMPLATES }));
  return { templates: header.templates, weights: unpackWeights(part("weights")) };
}
