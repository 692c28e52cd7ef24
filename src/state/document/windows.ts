import type { Windows } from "../../worker/analysis/analyses.ts";
import { pushedQuery } from "../app/queries.ts";

/** How far the encoder has come through a long document that the screen is waiting for. */
export const windowsRead = pushedQuery<Windows | null>("windows read", null);
