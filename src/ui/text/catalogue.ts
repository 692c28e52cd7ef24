import type { Language } from "../../state/app/preferences.ts";
import type { CommandName } from "../../state/commands/table.ts";
import { answerText } from "./answer.ts";
import { corpusText } from "./corpus.ts";
import { creditsText } from "./credits.ts";
import { documentText } from "./document.ts";
import { editorText } from "./editor.ts";
import { errorsText } from "./errors.ts";
import { exerciseText } from "./exercise.ts";
import { galleryText } from "./gallery.ts";
import { inspectorText } from "./inspector.ts";
import { legendText } from "./legend.ts";
import { modelsText } from "./models.ts";
import { neuralText } from "./neural.ts";
import { openingText } from "./opening.ts";
import { persistenceText } from "./persistence.ts";
import { reviewText } from "./review.ts";
import { runsText } from "./runs.ts";
import { shellText } from "./shell.ts";
import { tablesText } from "./tables.ts";
import { tryText } from "./try.ts";
import { usageText } from "./usage.ts";

/** Every word of the interface. In each file the Japanese has the type of the English, so neither can lack an entry. */
const catalogueIn = (language: Language) => ({
  ...shellText[language],
  ...tryText[language],
  ...answerText[language],
  ...galleryText[language],
  ...exerciseText[language],
  ...legendText[language],
  ...neuralText[language],
  ...corpusText[language],
  ...documentText[language],
  ...inspectorText[language],
  ...errorsText[language],
  ...reviewText[language],
  ...modelsText[language],
  ...editorText[language],
  ...persistenceText[language],
  ...creditsText[language],
  ...openingText[language],
  ...tablesText[language],
  ...runsText[language],
  ...usageText[language],
  commands: {
    ...shellText[language].commands,
    ...tryText[language].commands,
    ...corpusText[language].commands,
    ...documentText[language].commands,
    ...errorsText[language].commands,
    ...reviewText[language].commands,
    ...modelsText[language].commands,
    ...editorText[language].commands,
    ...persistenceText[language].commands,
  } satisfies Record<CommandName, string>,
});

export const en = catalogueIn("en");
export const ja = catalogueIn("ja");

export type Catalogue = typeof en;
