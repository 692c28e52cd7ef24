import { useEffect } from "react";
import { usePreferences } from "../app/preferences.ts";
import { amend, useRoute } from "../route/navigation.ts";

/** Whether Try shows the tree, the salience list and the inspector. A link or a key that leads into them opens them. */
export function useShowsDetails(): boolean {
  const isAsked = useRoute(({ match, step, view }) => match !== undefined || step !== undefined || view === "arcs");
  useEffect(() => {
    if (isAsked) usePreferences.setState({ details: true });
  }, [isAsked]);
  return usePreferences(({ details }) => details);
}

export function toggleDetails(): void {
  const { details } = usePreferences.getState();
  if (details) amend({ match: undefined, step: undefined, view: "rows" });
  usePreferences.setState({ details: !details });
}
