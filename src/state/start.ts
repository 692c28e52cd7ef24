import { followKeys } from "./commands.ts";
import { openSample, useCorpora } from "./corpora.ts";
import { load, useLoading } from "./loading.ts";
import { followHistory, useRoute } from "./navigation.ts";
import { SAMPLE } from "./route.ts";
import { advanceRuns, useRuns } from "./runs.ts";
import { serially } from "./serially.ts";
import { refreshView } from "./view.ts";

function fetchWhatIsNeeded() {
  const { screen, model, file } = useRoute.getState();
  if (screen !== "credits" && !useLoading.getState().models[model]) load(model);
  if (screen === "corpus" && file === SAMPLE && !useCorpora.getState().sample) openSample();
}

/** Wires the stores together: the route says what is wanted, and the rest follow it. */
export function start(): void {
  const refresh = serially(refreshView);
  const advance = serially(advanceRuns);
  const follow = () => {
    fetchWhatIsNeeded();
    refresh();
    advance();
  };
  useRoute.subscribe(follow);
  useLoading.subscribe((now, before) => now.models !== before.models && follow());
  useCorpora.subscribe((now, before) => now.open !== before.open && follow());
  useRuns.subscribe(advance);
  followHistory();
  followKeys();
  follow();
}
