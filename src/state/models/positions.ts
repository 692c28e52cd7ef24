import { useQuery } from "@tanstack/react-query";
import type { Term } from "../../core/analysis/cascade/trace.ts";
import { respell } from "../../core/analysis/counts/explore.ts";
import { worker } from "../app/worker.ts";
import { visit } from "../route/navigation.ts";

export type Exploration = Awaited<ReturnType<typeof worker.explorePositions>>[number];

export const useExplorations = (position: string, other: string | undefined) =>
  useQuery({ queryKey: ["positions", position, other], queryFn: () => worker.explorePositions(position, other) }).data;

export const useCompletions = (typed: string) =>
  useQuery({ queryKey: ["completions", typed], queryFn: () => worker.completePosition(respell(typed)) }).data ?? [];

/** The start of a position, such as a predicate alone, stands for the commonest that begins so. */
export async function choosePosition(field: "position" | "beside", typed: string): Promise<void> {
  const wanted = respell(typed);
  if (wanted === "") return field === "beside" ? visit({ beside: undefined }) : undefined;
  const completions = await worker.completePosition(wanted);
  visit({ [field]: completions.includes(wanted) ? wanted : (completions[0] ?? wanted) });
}

export const comparePositions = (similarity: NonNullable<Term["similarity"]>, mostNouns: number) =>
  worker.comparePositions(similarity, mostNouns);
