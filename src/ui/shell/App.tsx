import { lazy, Suspense, useEffect } from "react";
import { I18nProvider } from "react-aria-components";
import { useNeeds } from "../../state/app/needs.ts";
import { usePreferences } from "../../state/app/preferences.ts";
import { presentCorpus } from "../../state/corpora/corpora.ts";
import { openDropped } from "../../state/corpora/opening.ts";
import { useIsBlind } from "../../state/editing/blind.ts";
import { importModels } from "../../state/models/stored.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { importDropped } from "../../state/runs/imported.ts";
import { CorpusScreen } from "../corpus/CorpusScreen.tsx";
import { BlindNotice } from "../editor/BlindNotice.tsx";
import { BackupReminder } from "../persistence/Backups.tsx";
import { Dialogs } from "../persistence/Dialogs.tsx";
import { useText } from "../text/useText.ts";
import { TryScreen } from "../try/TryScreen.tsx";
import { Boundary } from "./Boundary.tsx";
import { Footer } from "./Footer.tsx";
import { Header } from "./Header.tsx";
import { Help } from "./Help.tsx";
import "./shell.css";

const SCREENS = {
  try: TryScreen,
  corpus: CorpusScreen,
  errors: lazy(async () => ({ default: (await import("../errors/ErrorsScreen.tsx")).ErrorsScreen })),
  review: lazy(async () => ({ default: (await import("../review/ReviewScreen.tsx")).ReviewScreen })),
  models: lazy(async () => ({ default: (await import("../models/ModelsScreen.tsx")).ModelsScreen })),
  credits: lazy(async () => ({ default: (await import("../credits/CreditsScreen.tsx")).CreditsScreen })),
};

/** Files may be dropped anywhere on the page. */
function acceptFiles(event: DragEvent) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type !== "drop") return;
  const files = [...event.dataTransfer.files];
  const corpus = presentCorpus();
  if (files.length > 0 && files.every(({ name }) => name.endsWith(".model"))) importModels(files);
  else if (useRoute.getState().screen === "errors" && corpus?.annotated) importDropped(corpus, event.dataTransfer);
  else openDropped(event.dataTransfer);
}

/** A component of its own, since it follows the whole route. */
function Needs() {
  useNeeds();
  return null;
}

export function App() {
  const text = useText();
  const screen = useRoute((route) => route.screen);
  const theme = usePreferences((preferences) => preferences.theme);
  const Screen = SCREENS[screen];
  const isCovered = useIsBlind() && screen === "errors";
  useEffect(() => {
    document.documentElement.lang = text.language;
    document.documentElement.dataset.theme = theme;
    document.title = `${text.shell.screens[screen]} · Darega`;
  }, [text, theme, screen]);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const) addEventListener(type, acceptFiles, listening);
    return () => listening.abort();
  }, []);
  return (
    <I18nProvider locale={text.language}>
      <Needs />
      <Header />
      <Boundary key={screen} text={text}>
        <Suspense fallback={<main />}>
          {isCovered ? (
            <main>
              <BlindNotice />
            </main>
          ) : (
            <Screen />
          )}
        </Suspense>
      </Boundary>
      <BackupReminder />
      <Footer />
      <Help />
      <Dialogs />
    </I18nProvider>
  );
}
