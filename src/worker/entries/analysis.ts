import { loadResources, type ReadFile, type Unpacker } from "../../core/resources.ts";
import { analysisService } from "../analysis/service.ts";
import { connect } from "../connect.ts";
import { openEncoder } from "../encoder/open.ts";
import { serve } from "../serve.ts";

/** A second thread unpacks the largest files, which leaves this one to read the models. */
function loadBesideUnpacker(read: ReadFile) {
  const thread = new Worker(new URL("./unpacker.ts", import.meta.url), { type: "module" });
  const { api, stop } = connect<() => Unpacker>(thread, undefined);
  return loadResources(read, api).finally(stop);
}

serve(analysisService(loadBesideUnpacker, openEncoder));
