import { useRoute, visit } from "../route/navigation.ts";
import { parseRoute, type Route } from "../route/route.ts";

/** The two forms share these fields of the address, and each has its own values for them. */
const ownFields = ({ history, seed }: Route) => ({ history, seed });

const left = new Map<Route["panel"], ReturnType<typeof ownFields>>();

export function showPanel(panel: Route["panel"], change: Partial<Route> = {}): void {
  const route = useRoute.getState();
  left.set(route.panel, ownFields(route));
  visit({ ...(left.get(panel) ?? ownFields(parseRoute("models"))), panel, ...change });
}
