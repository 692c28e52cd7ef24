import { createReadStream, existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import type { Doc } from "../../core/document/document.ts";
import { hasRelations } from "../../core/document/gold.ts";
import { outlineOf } from "../../core/document/outline.ts";
import { overlay } from "../../core/document/overlay.ts";
import { InputError, locate } from "../../core/errors.ts";
import { annotate } from "../../core/evaluation/annotate.ts";
import type { Annotation } from "../../core/evaluation/findings.ts";
import { placeOutput } from "../../core/imports/place.ts";
import { NO_OUTPUT, type Output, readOutput } from "../../core/imports/read.ts";
import { isShipped, loadReaders } from "../../core/resources.ts";
import type { Parse } from "../../core/syntax/parse.ts";
import { loadNamedModel } from "../../node/models.ts";
import { SHIPPED_MODELS, siteFiles } from "../../node/shipped.ts";
import { type InputOptions, notAnnotated, readInputs, WARNINGS_SHOWN } from "../inputs.ts";
import type { ModelOptions } from "../models.ts";
import { listIds } from "../output.ts";

/** How a model or a file answers one gold document. */
export interface Answered {
  /** Of gold's own trees. */
  readonly parse: Parse;
  /** Absent if a file lacks the document. */
  readonly annotation?: Annotation;
  /** The annotation's document, with gold's own words if it was given gold's phrases. */
  readonly system?: Doc;
  /** For a run on the parser's trees, to show which errors the parser causes. */
  onGoldTrees?(): Promise<Annotation>;
}

export interface Run {
  readonly name: string;
  /** How many of a file's rows are not scored. */
  readonly unplaced?: number;
  /** An encoder uses several cores by itself. */
  readonly hasOwnThreads?: boolean;
  answer(gold: Doc): Promise<Answered>;
}

export const isModelName = (name: string) =>
  isShipped(name) || name.endsWith(".model") || existsSync(join(name, "default.model"));

export async function modelRun(name: string, { startFrom = "trees", jobs }: Partial<ModelOptions> = {}): Promise<Run> {
  const { model, resources } = await loadNamedModel(name, jobs);
  return {
    name: `model ${name}, from ${startFrom}`,
    hasOwnThreads: model.encoder !== undefined,
    async answer(gold) {
      const parse = resources.parse(outlineOf(gold, "trees"));
      const annotation = await annotate(gold, parse, startFrom, resources, model);
      const { document } = annotation;
      return {
        parse,
        annotation,
        system: startFrom === "text" ? document : overlay(gold, document, startFrom === "phrases"),
        onGoldTrees: startFrom === "trees" ? undefined : () => annotate(gold, parse, "trees", resources, model),
      };
    },
  };
}

/** What is amiss with the file goes to standard error. */
export async function fileRun(path: string, gold: readonly Doc[], options: InputOptions): Promise<Run> {
  const { partners, extra, unplaced: all } = placeOutput(gold, await outputAt(path));
  const idsOf = (why: string) => gold.filter((doc, i) => partners[i] === why && hasRelations(doc)).map(({ id }) => id);
  listIds(idsOf("absent"), `gold documents are not in ${path}, and count as unanswered`);
  listIds(idsOf("different text"), `gold documents hold different text in ${path}, and count as unanswered`);
  if (options.ids === undefined) listIds(extra, `documents of ${path} are not in the gold input`);

  const shown = options.warnings ? all : all.slice(0, WARNINGS_SHOWN);
  for (const warning of shown) console.error(locate(warning, `warning: ${warning.message}`));
  const more = shown.length < all.length ? " --warnings shows them all." : "";
  if (all.length > 0) console.error(`Rows of ${path} that are not scored: ${all.length}.${more}`);

  const { parse } = await loadReaders(siteFiles(SHIPPED_MODELS));
  const partnerOf = new Map(gold.map((doc, i) => [doc, partners[i]]));
  return {
    name: path,
    unplaced: all.length,
    async answer(doc) {
      const partner = partnerOf.get(doc);
      const annotation = typeof partner === "object" ? partner.annotation() : undefined;
      return { parse: parse(outlineOf(doc, "trees")), annotation, system: annotation?.document };
    },
  };
}

async function outputAt(path: string): Promise<Output> {
  // A pipe can be read only once, so it goes straight to the corpus readers.
  const isFile = path !== "-" && (await stat(path)).isFile();
  const table = isFile ? await readOutput({ name: path, bytes: createReadStream(path) }) : undefined;
  if (table?.documents.length === 0 && table.rows.length + table.unread.length === 0)
    throw new InputError("This file has no answers.", { file: path });
  if (table) return table;
  const documents: Doc[] = [];
  for await (const entry of readInputs([path])) {
    if (entry.format === "text") throw notAnnotated(entry);
    documents.push(entry.document);
  }
  return { ...NO_OUTPUT, documents };
}
