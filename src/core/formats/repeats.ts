import { documentText } from "../document/document.ts";
import type { ParsedEntry } from "./read.ts";

/** Finds the documents that have an earlier one's id and text, as when a folder holds `X.knp` and `X copy.knp`. */
export class Repeats {
  readonly entries: Pick<ParsedEntry, "id" | "place">[] = [];
  private readonly seen = new Set<string>();

  add({ id, place, document }: ParsedEntry): void {
    const key = `${id} ${documentText(document)}`;
    if (this.seen.has(key)) this.entries.push({ id, place });
    this.seen.add(key);
  }
}
