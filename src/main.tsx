import "./ui/theme.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { isMetered } from "./state/app/metered.ts";
import { queryClient } from "./state/app/queries.ts";
import { start } from "./state/app/start.ts";
import { App } from "./ui/shell/App.tsx";

start({
  root: new URL(".", document.baseURI).href,
  machine: {
    isIsolated: crossOriginIsolated,
    cores: navigator.hardwareConcurrency,
    gigabytes: (navigator as { deviceMemory?: number }).deviceMemory,
  },
  isMetered,
  startSession: () => new Worker(new URL("./worker/entries/session.ts", import.meta.url), { type: "module" }),
  startTrainer: () => new Worker(new URL("./worker/entries/trainer.ts", import.meta.url), { type: "module" }),
});
createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
