import { proxy } from "comlink";
import { failureText } from "../app/failures.ts";
import { type LostEdits, notifyLost } from "../app/notifications.ts";
import { worker } from "../app/worker.ts";
import { nextSerial, openCorpora } from "./corpora.ts";
import { savingByCorpus } from "./saving.ts";

/**
 * Reopens in a new worker each corpus that the last one had not finished saving, with those edits. It is "superseded"
 * if the new worker has been replaced too, and then the next recovery has the same edits to start from.
 */
export async function recoverUnsaved() {
  const asked = worker;
  const lost: LostEdits[] = [];
  const attempts = openCorpora.get().map(async ({ serial: old, id, name }) => {
    const { unsaved } = savingByCorpus.get()[old];
    if (unsaved.length === 0) return [];
    const serial = nextSerial();
    try {
      const summary = await asked.reopen(
        serial,
        id,
        proxy(() => true),
        unsaved,
      );
      return { serial, summary };
    } catch (error) {
      lost.push({ corpus: id, name, edits: unsaved.length, cause: failureText(error) });
      return [];
    }
  });
  const recovered = (await Promise.all(attempts)).flat();
  if (asked !== worker) return "superseded";
  for (const each of lost) notifyLost(each);
  return recovered;
}
