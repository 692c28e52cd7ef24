import { CASES, EXOPHORS } from "../document/relation.ts";

/** What the encoder scores for each phrase: the cases, bridging (屋根 of a 家 named earlier) and coreference. */
export const RELATIONS = [...CASES, "ノ", "="] as const;
export type RelationName = (typeof RELATIONS)[number];

/** In the encoder's scores, these answers come first, and then the window's phrases. */
export const OUTSIDE_ANSWERS = [...EXOPHORS, "none"] as const;
