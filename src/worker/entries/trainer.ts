import { needsEncoder, readModel, writeModel } from "../../core/analysis/model/model.ts";
import type { Point } from "../../core/analysis/model/provenance.ts";
import type { HistoryKind } from "../../core/analysis/model/recipe.ts";
import { encodeGold, type ParsedGold, parseGold } from "../../core/analysis/training/examples.ts";
import type { Doc, Morpheme } from "../../core/document/document.ts";
import type { Row } from "../../core/experiment/design.ts";
import { runExperiment } from "../../core/experiment/run.ts";
import { runTrainingPlan, type TrainingPlan, type TrainingRun } from "../../core/experiment/training-plan.ts";
import { seeded } from "../../core/learning/random.ts";
import type { Progress } from "../../core/progress.ts";
import { loadResources } from "../../core/resources.ts";
import { download } from "../download.ts";
import { type EncoderOptions, openEncoder } from "../encoder/open.ts";
import { serve } from "../serve.ts";

/** What has changed since the last report. */
export interface JobProgress {
  readonly step?: { readonly name: string; readonly share: number };
  readonly run?: TrainingRun;
  readonly point?: Point;
}

type Report = (change: JobProgress) => void;

const documents: Doc[] = [];
const words = new Map<string, Morpheme>();

/** A document that was copied here has its own copy of every word, which takes more room than all the rest of it. */
function sharingWords(doc: Doc): Doc {
  const shared = (word: Morpheme) => {
    const key = Object.values(word).join("\t");
    if (!words.has(key)) words.set(key, word);
    return words.get(key) as Morpheme;
  };
  const sentences = doc.sentences.map((sentence) => ({
    ...sentence,
    phrases: sentence.phrases.map((phrase) => ({ ...phrase, morphemes: phrase.morphemes.map(shared) })),
  }));
  return { ...doc, sentences };
}

/** Reports each whole percent of a step. */
function progressTo(report: Report): Progress {
  let last = "";
  return (name, done, total) => {
    const percent = Math.floor((100 * done) / total);
    if (last !== `${name} ${percent}`) report({ step: { name, share: percent / 100 } });
    last = `${name} ${percent}`;
  };
}

/** The parser is not returned, so its dictionary is freed before training needs the room. */
async function read(root: string, progress: Progress) {
  const { parse, knowledge, resolve } = await loadResources((path) => download(root, path));
  return { parsedGold: parseGold(documents, parse, progress), knowledge, resolve };
}

async function encoded(parsedGold: readonly ParsedGold[], options: EncoderOptions, progress: Progress) {
  const encoder = await openEncoder(options, ({ share }) => progress("Loading the encoder", share, 1));
  return encodeGold(parsedGold, encoder, progress);
}

/** A worker for one job, which never pauses. To cancel is to terminate it, and that also frees all its memory. */
const trainer = {
  add(more: readonly Doc[]): void {
    documents.push(...more.map(sharingWords));
  },

  async train(
    options: EncoderOptions,
    plan: Omit<TrainingPlan, "from">,
    start: { readonly name: string; readonly bytes: Uint8Array } | undefined,
    report: Report,
  ): Promise<Uint8Array> {
    const progress = progressTo(report);
    const from = start && { name: start.name, model: readModel(start.name, start.bytes) };
    const { parsedGold, ...resources } = await read(options.root, progress);
    const gold = needsEncoder(plan) ? await encoded(parsedGold, options, progress) : parsedGold;
    const model = runTrainingPlan(gold, { ...plan, from }, resources, {
      progress,
      onRun: (run) => report({ run }),
      onPoint: (point) => report({ point }),
    });
    progress("Writing the model", 0, 1);
    return writeModel(model);
  },

  async experiment(root: string, history: HistoryKind, rows: readonly Row[], seed: number, report: Report) {
    const progress = progressTo(report);
    const { parsedGold, knowledge } = await read(root, progress);
    return runExperiment(parsedGold, history, knowledge, { random: seeded(seed), progress, rows });
  },
};

export type Trainer = typeof trainer;

serve(() => trainer);
