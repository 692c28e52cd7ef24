import type { Request } from "../core/edits/ledger.ts";
import { worker } from "../worker/client.ts";
import type { Corpus } from "./corpora.ts";

export const perform = ({ serial }: Corpus, request: Request) => worker.perform(serial, request);
export const undo = ({ serial }: Corpus) => worker.undo(serial);
export const redo = ({ serial }: Corpus) => worker.redo(serial);
export const revert = ({ serial }: Corpus, id: string) => worker.revert(serial, id);
