import { sessionService } from "../api/service.ts";
import { serve } from "../serve.ts";

serve(sessionService(() => new Worker(new URL("./analysis.ts", import.meta.url), { type: "module" })));
