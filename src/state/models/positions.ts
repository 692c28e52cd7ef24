import { respell } from "../../core/analysis/counts/explore.ts";
import { worker } from "../../worker/client.ts";
import { visit } from "../route/navigation.ts";
import { useAnswer } from "./questions.ts";

export type Exploration = Awaited<ReturnType<typeof worker.explorePositions>>[number];

export const useExplorations = (position: string, other: string | undefined) =>
  useAnswer(worker.explorePositions, position, other)?.answer;

export const useCompletions = (typed: string) => useAnswer(worker.completePosition, respell(typed))?.answer ?? [];

/** The start of a position, such as a predicate alone, stands for the commonest that begins so. */
export async function choosePosition(field: "position" | "beside", typed: string): Promise<void> {
  const wanted = respell(typed);
  if (wanted === "") return field === "beside" ? visit({ beside: undefined }) : undefined;
  const completions = await worker.completePosition(wanted);
  visit({ [field]: completions.includes(wanted) ? wanted : (completions[0] ?? wanted) });
}
