import { useExporting } from "../../state/corpora/exporting.ts";
import { useShelf } from "../../state/corpora/stored.ts";
import { ExportDialog } from "./ExportDialog.tsx";
import { ShelfDialog } from "./StoredCorporaDialog.tsx";

/** These are not loaded lazily: they are the way out when something has failed, and the network may have too. */
export function Dialogs() {
  const exported = useExporting((exporting) => exporting.corpus);
  const isShelfOpen = useShelf((shelf) => shelf.open);
  if (exported) return <ExportDialog corpus={exported} />;
  return isShelfOpen && <ShelfDialog />;
}
