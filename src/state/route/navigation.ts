import { create } from "zustand";
import { usePreferences } from "../app/preferences.ts";
import { NO_SLOT_DETAIL } from "./fields/document.ts";
import { formatRoute, parseRoute, type Route } from "./route.ts";
import { CORPUS_SCREENS, type Screen } from "./screens.ts";

export const useRoute = create<Route>(() => parseRoute(location.hash));

/** Browsers refuse a page that rewrites its address at the speed of a held key. */
const REWRITE_DELAY_MS = 300;

let rewriting: ReturnType<typeof setTimeout> | undefined;
/** The latest last. */
const lastVisits = new Map<Screen, Route>();

function rewriteAddress() {
  clearTimeout(rewriting);
  rewriting = undefined;
  writeAddress("replaceState", useRoute.getState());
}

/** WebKit throws after 100 of these in 10 s. The view moves all the same, and the address catches up. */
function writeAddress(how: "pushState" | "replaceState", route: Route): void {
  try {
    history[how](null, "", formatRoute(route));
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "SecurityError")) throw error;
    rewriting ??= setTimeout(rewriteAddress, REWRITE_DELAY_MS);
  }
}

function setRoute(route: Route): void {
  const left = useRoute.getState();
  lastVisits.delete(left.screen);
  lastVisits.set(left.screen, left);
  useRoute.setState(route, true);
}

/** Moves to a view that Back returns from. */
export function visit(change: Partial<Route>): void {
  if (rewriting) rewriteAddress();
  const from = formatRoute(useRoute.getState());
  const route = { ...useRoute.getState(), ...change };
  if (formatRoute(route) !== from) writeAddress("pushState", route);
  setRoute(route);
}

/** Changes the present view, for steps too small to be worth a place in the history. */
export function amend(change: Partial<Route>): void {
  useRoute.setState(change);
  rewriting ??= setTimeout(rewriteAddress, REWRITE_DELAY_MS);
}

/** A screen as it was last left, unless another corpus has been chosen since. A new visit starts on the last one's corpus. */
export function routeTo(screen: Screen): Route {
  const present = useRoute.getState();
  if (present.screen === screen) return present;
  const left = lastVisits.get(screen) ?? parseRoute(screen);
  const latest = [...lastVisits.values(), present].findLast((route) => CORPUS_SCREENS.includes(route.screen));
  if (!CORPUS_SCREENS.includes(screen)) return { ...left, model: present.model };
  const { file, parse, run, against } = latest ?? { ...left, file: usePreferences.getState().lastCorpus };
  const runs = { run, against: screen === "review" ? undefined : against };
  const route = left.file === file ? left : parseRoute(screen);
  // Blind mode may have been turned off on another screen.
  const mode = route.mode === "blind" && !usePreferences.getState().isBlind ? "edit" : route.mode;
  return { ...route, file, parse, ...runs, mode, model: present.model };
}

/** Goes from a list on another screen to the explanation of a slot in its document. */
export const showInCorpus = (
  place: Partial<Pick<Route, "doc" | "at" | "case" | "match" | "run" | "relation" | "whole" | "goldAt">>,
) =>
  visit({
    ...routeTo("corpus"),
    ...NO_SLOT_DETAIL,
    search: "",
    mode: "inspect",
    ...place,
  });

export function followHistory(): void {
  addEventListener("popstate", () => setRoute(parseRoute(location.hash)));
}
