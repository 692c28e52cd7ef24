import { useLayoutEffect, useRef } from "react";

/** Enough to clear a sticky heading, and to show a little of what is next. */
const MARGIN = 36;

/** How far to scroll along one axis: not at all if the target is in view, and otherwise just past the edge. */
function overshoot(start: number, end: number, paneStart: number, paneEnd: number, margin: number): number {
  const room = Math.max(0, Math.min(margin, (paneEnd - paneStart - (end - start)) / 2));
  if (start < paneStart + room) return start - paneStart - room;
  return Math.max(0, end - paneEnd + room);
}

/** Unlike `scrollIntoView`, this never scrolls the page, which would snatch a phone's screen from whoever is typing. */
export function reveal(target: Element | null | undefined): void {
  const pane = target?.closest("[data-pane]");
  if (!target || !pane) return;
  const [inner, outer] = [target.getBoundingClientRect(), pane.getBoundingClientRect()];
  pane.scrollBy(
    overshoot(inner.left, inner.right, outer.left, outer.right, MARGIN),
    overshoot(inner.top, inner.bottom, outer.top, outer.bottom, MARGIN),
  );
}

/** A ref for a `data-pane`, which shows the element that `selector` finds whenever that or the `content` changes. */
export function useReveal(selector: string, content: unknown) {
  const pane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (content) reveal(pane.current?.querySelector(selector));
  }, [selector, content]);
  return pane;
}
