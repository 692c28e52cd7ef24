import type { Wording } from "../../syntax/wording.ts";

/** 掃除した, 静かに and 鳥のように each hold a noun, but name nothing. 読むのは does. */
export function isNounPhrase({ isNominal, wordClass, auxiliaries, particle }: Wording): boolean {
  if (!isNominal || auxiliaries.includes("よう")) return false;
  if (/^(の|こと)$/.test(auxiliaries.at(-1) ?? "")) return true;
  if (wordClass === "adjective") return auxiliaries.length === 0 && !particle.startsWith("に");
  return wordClass !== "verb";
}
