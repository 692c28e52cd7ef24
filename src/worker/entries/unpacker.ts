import { transfer } from "comlink";
import { UNPACKER, type Unpacker } from "../../core/resources.ts";
import { serve } from "../serve.ts";

const api: Unpacker = {
  async dictionary(bytes) {
    const buffer = await UNPACKER.dictionary(bytes);
    return transfer(buffer, [buffer]);
  },

  async counts(file, bytes) {
    const counts = await UNPACKER.counts(file, bytes);
    const arrays = [counts.fillers, counts.chains].flatMap(({ columns, counts }) => [columns.buffer, counts.buffer]);
    return transfer(counts, arrays);
  },
};

serve(() => api);
