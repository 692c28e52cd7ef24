import "./browser.ts";
import { ROOT, workers } from "../../../worker/testing/site.ts";
import { corpusOf } from "../../corpora/corpora.ts";
import { reopeningQuery } from "../../corpora/reopening.ts";
import { modelQuery } from "../../models/loading.ts";
import { useRoute, visit } from "../../route/navigation.ts";
import { parseRoute } from "../../route/route.ts";
import { needs } from "../../route/screens.ts";
import { firstModelOf } from "../../try/upgrade.ts";
import { useNotifications } from "../notifications.ts";
import { queryClient } from "../queries.ts";
import { startSession } from "../session.ts";

export { until } from "../../../worker/testing/session.ts";

/** Loads what the route needs, as a drawn screen would. */
export async function load() {
  const { screen, file } = useRoute.getState();
  await queryClient.query(modelQuery(firstModelOf(useRoute.getState())));
  if (needs(screen, "corpus") && !corpusOf(file)) await queryClient.query({ ...reopeningQuery(file), staleTime: 0 });
}

/** The page's state at an address, over the real workers' services. */
export async function openPage(address: string, services = workers()) {
  queryClient.clear();
  useNotifications.setState(useNotifications.getInitialState(), true);
  startSession({ root: ROOT, machine: { cores: 1 }, startSession: services.sessions.start });
  visit(parseRoute(address));
  await load();
  return services;
}
