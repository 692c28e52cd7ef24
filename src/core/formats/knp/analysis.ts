import type { Relation, Target } from "../../document/relation.ts";
import { type Annotate, type DraftPhrase, type DraftSentence, linkTo } from "../draft.ts";

/** KNP's own answers: a case frame, which holds one colon, then its slots. */
export const ANALYSIS_TAG = /<(格解析結果|述語項構造|項構造):[^:]*:[^:>]*(?::(.*?))?>(?=<|\s*$)/g;

/** Case, flag and word, then the fields that place the word. The word itself can hold `:`, `;` or `/`. */
const SLOTS: Readonly<Record<string, RegExp>> = {
  格解析結果: /([^/;]+)\/([A-Z-])\/(.+?)\/(?<index>-?\d*)\/(?<back>-?\d*)\/[^/;]*(?:;|$)/gy,
  述語項構造: /([^/;]+)\/([A-Z-])\/(.+?)\/(?<back>-?\d*)\/(?<index>-?\d*)\/[-\d]*(?:;|$)/gy,
  項構造: /([^/;]+)\/([A-Z-])\/(.+?)\/(?<entity>[-\d]+)(?:;|$)/gy,
};

/** The relations that `knp -tab` found. With `-anaphora`, phrases that share an `<EID:n>` corefer. */
export function analysisOf(drafts: readonly DraftSentence[]): Annotate {
  const all = drafts.flatMap(({ phrases }) => phrases);
  const hasEntities = all.some(({ tags }) => tags.includes("項構造:"));
  // `annotate` meets the phrases in order, so this holds each entity's latest mention.
  const latest = new Map<string, DraftPhrase>();
  const first = new Map(all.toReversed().map((phrase) => [entityOf(phrase), phrase]));

  return (phrase, sentence, warn) => {
    const tags = [...phrase.tags.matchAll(ANALYSIS_TAG)];
    const [, name, slots = ""] = tags.find((tag) => tag[1] !== "格解析結果") ?? tags[0] ?? [];
    const matches = name ? [...slots.matchAll(SLOTS[name])] : [];
    if (matches.map(([text]) => text).join("") !== slots)
      warn(phrase.line, {
        en: `Part of <${name}> is malformed, and is not read.`,
        ja: `<${name}> の一部に書式の誤りがあり、読み飛ばしました。`,
      });

    const relations = matches.flatMap(({ 1: label, 2: flag, 3: text, groups = {} }): Relation[] => {
      if (flag === "U" || flag === "-") return [];
      if (flag === "E") return [{ label, target: { kind: "exophor", referent: text } }];
      const { entity, back, index = "" } = groups;
      const home = drafts[sentence - Number(back)];
      const found = entity ? (latest.get(entity) ?? first.get(entity)) : home?.phrases[Number(index)];
      const target: Target = found
        ? linkTo(found)
        : { kind: "dangling", sentence: home?.id ?? "", index: home ? index : "-1", text };
      return [{ label, target }];
    });

    const entity = hasEntities ? entityOf(phrase) : undefined;
    const antecedent = entity && latest.get(entity);
    if (antecedent) relations.push({ label: "=", target: linkTo(antecedent) });
    if (entity) latest.set(entity, phrase);
    return { relations };
  };
}

const entityOf = ({ tags }: DraftPhrase) => /<EID:(\d+)>/.exec(tags)?.[1];
