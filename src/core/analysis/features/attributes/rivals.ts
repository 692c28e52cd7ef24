import type { ParsedPhrase } from "../../../syntax/parse.ts";
import type { AttributeTable } from "./attribute.ts";

/** The two sides of a match. Only a judge that weighs them together, as the paper's does, can use these. */
export interface Rivals {
  readonly earlier: ParsedPhrase;
  readonly later: ParsedPhrase;
}

export const RIVALS: AttributeTable<Rivals> = {
  arc: {
    group: "structure",
    read: ({ earlier, later }) => {
      if (earlier.sentence !== later.sentence) return "apart";
      if (earlier.head === later) return earlier.link === "D" ? "modifies" : "coordinated";
      return earlier.head === later.head ? "siblings" : "together";
    },
    says: {
      apart: ["the two are in different sentences", "両者は別の文にある"],
      modifies: ["the earlier modifies the later", "前の候補が後の候補に係る"],
      coordinated: ["the two are coordinated", "両者は並列"],
      siblings: ["the two share a head", "両者は係り先が同じ"],
      together: ["the two are in one sentence", "両者は同じ文にある"],
    },
  },
  particles: {
    group: "candidate",
    read: ({ earlier, later }) => `${earlier.particle || "∅"}–${later.particle || "∅"}`,
    says: ["their particles, in text order, are {v}", "両者の助詞は順に{v}"],
  },
};
