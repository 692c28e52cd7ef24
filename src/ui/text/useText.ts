import { usePreferences } from "../../state/app/preferences.ts";
import { en, ja } from "./catalogue.ts";

const CATALOGUES = { en, ja };

export const useText = () => CATALOGUES[usePreferences(({ language }) => language)];
