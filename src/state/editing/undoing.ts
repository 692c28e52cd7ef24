import { enqueueAsync } from "../app/input-queue.ts";
import { worker } from "../app/worker.ts";
import { presentCorpus } from "../corpora/corpora.ts";
import type { Direction } from "../document/selection.ts";
import { settledView } from "../document/view.ts";
import { NO_SELECTION } from "../route/fields/document.ts";
import { useRoute, visit } from "../route/navigation.ts";
import { redo, undo } from "./edits.ts";
import { selectRole } from "./focus.ts";

/** Undoes, or with -1 redoes. The Corpus screen goes to the place, so that nothing changes out of sight. */
export function stepHistory(direction: Direction): void {
  enqueueAsync(async () => {
    const corpus = presentCorpus();
    const transaction = corpus && (await (direction > 0 ? undo : redo)(corpus));
    if (!corpus || !transaction) return;
    const { document: doc } = transaction;
    const { at, role } = await worker.placeOf(corpus.serial, transaction);
    const route = useRoute.getState();
    if (route.screen !== "corpus" || route.file !== corpus.file) return;
    const isShown = doc === (route.doc ?? corpus.documents[0].id);
    if (!isShown) visit({ ...NO_SELECTION, doc });
    if (at !== undefined) selectRole(at, role ?? route.case ?? "ガ");
    await settledView();
  });
}
