import type { MouseEvent } from "react";
import { routeTo, useRoute, visit } from "../../state/route/navigation.ts";
import type { Screen } from "../../state/route/screens.ts";
import { useText } from "../text/useText.ts";

/** Returns to a screen as it was left. Opened in a new tab, it starts afresh. */
export function ScreenLink({ screen }: { readonly screen: Screen }) {
  const text = useText();
  const present = useRoute((route) => route.screen === screen);
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    visit(routeTo(screen));
  }
  return (
    <a href={`#/${screen}`} aria-current={present && "page"} onClick={follow}>
      {text.shell.screens[screen]}
    </a>
  );
}
