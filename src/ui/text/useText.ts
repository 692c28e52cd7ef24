import { usePreferences } from "../../state/preferences.ts";
import { en } from "./en.ts";
import { ja } from "./ja.ts";

const CATALOGUES = { en, ja };

export const useText = () => CATALOGUES[usePreferences(({ language }) => language)];
