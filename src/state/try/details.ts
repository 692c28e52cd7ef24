import { usePreferences } from "../app/preferences.ts";
import { amend, useRoute } from "../route/navigation.ts";
import type { Route } from "../route/route.ts";

/** A link or a key may lead to something that only the details show. */
const pointsIntoDetails = ({ match, step, view }: Route) =>
  match !== undefined || step !== undefined || view === "arcs";

/** Whether Try shows the tree, the salience list and the inspector. */
export function useShowsDetails(): boolean {
  const isAsked = useRoute(pointsIntoDetails);
  return usePreferences(({ details }) => details) || isAsked;
}

export function toggleDetails(): void {
  const wasOpen = usePreferences.getState().details || pointsIntoDetails(useRoute.getState());
  usePreferences.setState({ details: !wasOpen });
  if (wasOpen) amend({ match: undefined, step: undefined, view: "rows" });
}
