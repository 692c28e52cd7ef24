import type { Doc } from "../../core/document/document.ts";
import { outlineOf } from "../../core/document/outline.ts";
import { overlay } from "../../core/document/overlay.ts";
import { InputError } from "../../core/errors.ts";
import { annotate } from "../../core/evaluation/annotate.ts";
import { type Finding, findingsOf, sideBySide } from "../../core/evaluation/findings.ts";
import { pairDocuments } from "../../core/evaluation/pairing.ts";
import { loadReaders } from "../../core/resources.ts";
import { loadNamedModel } from "../../node/models.ts";
import { SHIPPED_MODELS, siteFiles } from "../../node/shipped.ts";
import { type InputOptions, readAnnotated } from "../inputs.ts";
import type { ModelOptions } from "../models.ts";

/** One gold document, and how the system did on it. */
interface Scored {
  readonly gold: Doc;
  readonly system?: Doc;
  readonly findings: readonly Finding[];
  readonly trainedOn?: boolean;
}

const MOST_IDS_SHOWN = 10;

/** A run on the parser's trees is compared with one on gold trees, to show which errors the parser causes. */
export async function* fromModel(
  inputs: readonly string[],
  options: ModelOptions & InputOptions,
): AsyncGenerator<Scored> {
  const { model, resources } = await loadNamedModel(options.model);
  const { startFrom = "trees" } = options;
  for await (const { document: gold, place } of readAnnotated(inputs, options)) {
    try {
      const parse = resources.parse(outlineOf(gold, "trees"));
      const system = await annotate(gold, parse, startFrom, resources, model);
      let findings = findingsOf(gold, parse, system);
      if (startFrom !== "trees")
        findings = sideBySide(
          findings,
          findingsOf(gold, parse, await annotate(gold, parse, "trees", resources, model)),
        );
      const document = startFrom === "text" ? system.document : overlay(gold, system.document, startFrom === "phrases");
      yield { gold, system: document, findings, trainedOn: system.trainedOn };
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.message, place) : error;
    }
  }
}

export async function* fromFile(
  inputs: readonly string[],
  path: string,
  options: InputOptions,
): AsyncGenerator<Scored> {
  const gold = await readDocuments(inputs, options);
  const { partners, extra } = pairDocuments(gold, await readDocuments([path], {}));
  const idsOf = (mismatch: string) => gold.filter((_, i) => partners[i] === mismatch).map(({ id }) => id);
  list(idsOf("absent"), `gold documents are not in ${path}, and count as unanswered`);
  list(idsOf("different text"), `gold documents hold different text in ${path}, and count as unanswered`);
  if (options.ids === undefined) list(extra, `documents of ${path} are not in the gold input`);

  const { parse } = await loadReaders(siteFiles(SHIPPED_MODELS));
  for (const [i, partner] of partners.entries()) {
    const system = typeof partner === "string" ? undefined : partner;
    const findings = findingsOf(gold[i], parse(outlineOf(gold[i], "trees")), system && { document: system });
    yield { gold: gold[i], system, findings };
  }
}

async function readDocuments(inputs: readonly string[], options: InputOptions): Promise<Doc[]> {
  const documents: Doc[] = [];
  for await (const { document } of readAnnotated(inputs, options)) documents.push(document);
  return documents;
}

function list(ids: readonly string[], what: string): void {
  const more = ids.length > MOST_IDS_SHOWN ? ", …" : "";
  if (ids.length > 0) console.error(`${ids.length} ${what}: ${ids.slice(0, MOST_IDS_SHOWN).join(", ")}${more}`);
}
