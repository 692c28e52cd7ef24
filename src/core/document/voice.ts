export const VOICES = ["active", "passive", "causative", "causative-passive", "potential", "benefactive"] as const;
export type Voice = (typeof VOICES)[number];

/** From a phrase's `Wording.voice`. It goes by form, so `passive` is any れる or られる, honorific and potential ones too. */
export function voiceOf(auxiliaries: string): Voice {
  if (auxiliaries.includes("+もらう")) return "benefactive";
  if (auxiliaries.includes("+せる")) return auxiliaries.includes("+れる") ? "causative-passive" : "causative";
  return auxiliaries.includes("+れる") ? "passive" : auxiliaries === "" ? "active" : "potential";
}
