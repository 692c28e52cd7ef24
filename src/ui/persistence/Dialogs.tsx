import { useExporting } from "../../state/corpora/exporting.ts";
import { useStorageDialog } from "../../state/corpora/stored.ts";
import { useQuestion } from "../../state/editing/questions.ts";
import { QuestionDialog } from "../editor/QuestionDialog.tsx";
import { ExportDialog } from "./ExportDialog.tsx";
import { StoredCorporaDialog } from "./StoredCorporaDialog.tsx";

/** These are not loaded lazily: they are the way out when something has failed, and the network may have too. */
export function Dialogs() {
  const exported = useExporting((exporting) => exporting.corpus);
  const isStoredOpen = useStorageDialog((dialog) => dialog.open);
  const { question } = useQuestion();
  if (question) return <QuestionDialog question={question} />;
  if (exported) return <ExportDialog corpus={exported} />;
  return isStoredOpen && <StoredCorporaDialog />;
}
