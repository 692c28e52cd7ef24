import { portraitOf, respell } from "../../core/analysis/counts/explore.ts";
import { SOURCES, type Source } from "../../core/analysis/counts/knowledge.ts";
import type { PositionTable } from "../../core/analysis/counts/table.ts";
import { InputError } from "../../core/errors.ts";
import { loadCounts } from "../../core/resources.ts";
import { siteFiles } from "../../node/shipped.ts";
import { figure, print, table } from "../output.ts";

interface Options {
  readonly source?: Source;
  readonly top: number;
  readonly tables?: string;
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

export async function similar(
  first: string,
  second: string | undefined,
  { source, top, tables }: Options,
): Promise<void> {
  const counts = await loadCounts(siteFiles(tables));
  const sources = source ? [source] : SOURCES;
  const positions = (second === undefined ? [first] : [first, second]).map(respell);
  const unknown = positions.find((position) => sources.every((name) => !counts[name].frequency(position)));
  if (unknown)
    throw new InputError(
      `${unknown} was not counted. A position is a dictionary form and a case, as in 逮捕する:ヲ or 逮捕する+れる:ガ.`,
    );

  for (const name of sources) {
    const missing = positions.find((position) => !counts[name].frequency(position));
    const [one, other] = positions;
    const body = missing
      ? `${missing} is too rare here.\n`
      : other
        ? ofPair(counts[name], one, other, top)
        : ofOne(counts[name], one, top);
    await print(`In ${name} text: ${body}\n`);
  }
}

function ofOne(counts: PositionTable, position: string, top: number): string {
  const { fillings, nouns = [], nearest = [] } = portraitOf(counts, position, top) ?? {};
  return [
    `${position} was filled ${fillings} times.\n`,
    table([["Noun", "Count", "Share"], ...nouns.map(({ noun, count, share }) => [noun, `${count}`, percent(share)])]),
    table([["Nearest position", "Similarity"], ...nearest.map((each) => [each.position, figure(each.similarity, 3)])]),
  ].join("\n");
}

function ofPair(counts: PositionTable, one: string, other: string, top: number): string {
  const { similarity, nouns } = counts.compare(one, other);
  const shared = nouns.filter(({ shares }) => shares.every((share) => share > 0)).slice(0, top);
  return [
    `similarity ${figure(similarity, 3)}, chain PMI ${figure(counts.chainPmi(one, other) ?? null, 2)}.\n`,
    table([["Shared noun", one, other], ...shared.map(({ noun, shares }) => [noun, ...shares.map(percent)])]),
  ].join("\n");
}
