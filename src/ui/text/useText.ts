import { usePreferences } from "../../state/app/preferences.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { type Catalogue, en, ja } from "./catalogue.ts";

/** Try has no gold. What stands in its place is the user's correction, and is named so. Its readers may not know the exophors in either language. */
const forTry = (text: Catalogue): Catalogue => ({
  ...text,
  roles: { ...text.roles, gold: text.corrected.role },
  exophors: text.try.exophors,
  statements: { ...text.statements, ...text.corrected.statements },
  inspector: { ...text.inspector, beatGold: text.corrected.beaten },
});

const CATALOGUES = { en, ja };
const TRY_CATALOGUES = { en: forTry(en), ja: forTry(ja) };

export function useText(): Catalogue {
  const isTry = useRoute(({ screen }) => screen === "try");
  return (isTry ? TRY_CATALOGUES : CATALOGUES)[usePreferences(({ language }) => language)];
}
