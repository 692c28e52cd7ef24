import { corpusFields, docField, modelField, searchField } from "./fields/corpus.ts";
import { documentFields } from "./fields/document.ts";
import { editingFields } from "./fields/editing.ts";
import { errorsFields } from "./fields/errors.ts";
import { modelsFields } from "./fields/models.ts";
import { reviewFields } from "./fields/review.ts";
import { tryFields } from "./fields/try.ts";

/** The chosen model, the corpus that `file` names, and the runs over it that are shown. `app/needs.ts` loads them. */
type Need = "model" | "corpus" | "runs";

const { case: caseField } = documentFields;
const { run, against, relation, row } = errorsFields;

/** Each screen's address fields, and what it needs loaded. An address's other fields are ignored. */
export const SCREEN_TABLE = {
  try: {
    fields: { ...modelField, ...documentFields, ...tryFields },
    needs: ["model"],
  },
  corpus: {
    fields: {
      ...corpusFields,
      ...docField,
      ...searchField,
      ...documentFields,
      ...editingFields,
      run,
      against,
      relation,
    },
    needs: ["model", "corpus", "runs"],
  },
  errors: {
    fields: { ...corpusFields, ...searchField, case: caseField, ...errorsFields },
    needs: ["model", "corpus", "runs"],
  },
  review: {
    fields: { ...corpusFields, run, row, ...reviewFields },
    needs: ["model", "corpus", "runs"],
  },
  models: {
    fields: { ...corpusFields, case: caseField, ...modelsFields },
    needs: ["model", "corpus"],
  },
  credits: { fields: modelField, needs: [] },
} satisfies Record<string, { fields: object; needs: Need[] }>;

export type Screen = keyof typeof SCREEN_TABLE;

export const SCREENS = Object.keys(SCREEN_TABLE) as readonly Screen[];

export const needs = (screen: Screen, need: Need) => SCREEN_TABLE[screen].needs.some((each) => each === need);

/** Going from one of these to another keeps the corpus and its trees. */
export const CORPUS_SCREENS = SCREENS.filter((screen) => needs(screen, "corpus"));
