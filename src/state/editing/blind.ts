import { usePreferences } from "../app/preferences.ts";
import { NO_SLOT_DETAIL } from "../route/fields/document.ts";
import { amend, useRoute } from "../route/navigation.ts";
import type { Route } from "../route/route.ts";

export const setBlind = (isBlind: boolean) => usePreferences.setState({ isBlind });

export const useIsBlind = () => usePreferences(({ isBlind }) => isBlind);

function keepMode({ screen, mode, parse }: Route, before?: Route): void {
  if (screen !== "corpus") return;
  const { isBlind } = usePreferences.getState();
  const hasLeftFileTrees = parse === "own" && before?.screen === "corpus" && before.parse === "file";
  if (mode !== "inspect" && parse === "own" && (hasLeftFileTrees || !isBlind)) {
    setBlind(false);
    amend({ mode: "inspect" });
  } else if (isBlind && (mode !== "blind" || parse === "own"))
    amend({ ...NO_SLOT_DETAIL, mode: "blind", parse: "file" });
  else if (!isBlind && mode === "blind") setBlind(true);
}

/** Blind mode lasts, across screens and visits, until the user chooses another mode or our parse. */
export function followBlindMode(): void {
  useRoute.subscribe(keepMode);
  keepMode(useRoute.getState());
}
