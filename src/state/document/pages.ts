import { enqueueAsync } from "../app/input-queue.ts";
import { NO_SLOT_DETAIL } from "../route/fields/document.ts";
import { amend } from "../route/navigation.ts";
import { presentDocument, settledView, type View } from "./view.ts";

/** Goes to the first phrase of a page of the document on screen. */
export function showPage(index: number): void {
  const at = presentDocument()?.overlay.page?.starts[index];
  if (at !== undefined) amend({ ...NO_SLOT_DETAIL, at, case: undefined });
}

/** Goes on to the nearest phrase of the next or the previous page, and says whether there is one. */
export function turnPage(direction: 1 | -1, then?: (view: View) => void): boolean {
  const page = presentDocument()?.overlay.page;
  if (page?.starts[page.index + direction] === undefined) return false;
  const at = direction > 0 ? page.starts[page.index + 1] : page.starts[page.index] - 1;
  enqueueAsync(async () => {
    amend({ ...NO_SLOT_DETAIL, at });
    const view = await settledView();
    if (view) then?.(view);
  });
  return true;
}
