import * as v from "valibot";
import { CASES } from "../../document/relation.ts";
import { GROUP_NAMES } from "../features/groups.ts";

/** What features A to E look back on in training: the annotation, as in the paper, or a first pass. */
export const HISTORIES = ["gold", "predicted"] as const;
export type HistoryKind = (typeof HISTORIES)[number];

export const RECIPE = v.object({
  judge: v.picklist(["joint", "paper", "neural"]),
  cases: v.pipe(v.array(v.picklist(CASES)), v.readonly()),
  /** The feature groups that are switched off. */
  without: v.pipe(v.array(v.picklist(GROUP_NAMES)), v.readonly()),
  history: v.picklist(HISTORIES),
  seed: v.number(),
});

/** How a model is trained. The same recipe on the same documents gives the same model. */
export type Recipe = Readonly<v.InferOutput<typeof RECIPE>>;

/** `paper` is the paper's ALL. */
export const RECIPES = {
  default: { judge: "joint", cases: CASES, without: [], history: "predicted", seed: 1 },
  paper: {
    judge: "paper",
    cases: ["ガ", "ヲ", "ニ"],
    without: ["style", "sharing", "copula", "lightVerb", "sense"],
    history: "predicted",
    seed: 1,
  },
  neural: { judge: "neural", cases: CASES, without: [], history: "predicted", seed: 1 },
} as const satisfies Record<string, Recipe>;

/** The shipped model that stands for each judge. */
export const JUDGE_NAMES = { joint: "default", paper: "paper", neural: "neural" } as const satisfies Record<
  Recipe["judge"],
  keyof typeof RECIPES
>;
