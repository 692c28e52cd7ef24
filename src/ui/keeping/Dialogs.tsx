import { useExporting } from "../../state/exporting.ts";
import { useShelf } from "../../state/shelf.ts";
import { ExportDialog } from "./ExportDialog.tsx";
import { ShelfDialog } from "./ShelfDialog.tsx";

/** These are not loaded lazily: they are the way out when something has failed, and the network may have too. */
export function Dialogs() {
  const exported = useExporting((exporting) => exporting.corpus);
  const isShelfOpen = useShelf((shelf) => shelf.open);
  if (exported) return <ExportDialog corpus={exported} />;
  return isShelfOpen && <ShelfDialog />;
}
