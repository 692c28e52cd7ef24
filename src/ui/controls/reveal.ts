import { useLayoutEffect, useRef } from "react";

/** How far to scroll along one axis: not at all if the target is in view, and otherwise to its middle. */
function distance(start: number, end: number, paneStart: number, paneEnd: number): number {
  if (start >= paneStart - 1 && end <= paneEnd + 1) return 0;
  return Math.min((start + end - paneStart - paneEnd) / 2, start - paneStart);
}

/** Unlike `scrollIntoView`, this never scrolls the page, which would snatch a phone's screen from whoever is typing. */
export function reveal(target: Element): void {
  const pane = target.closest("[data-pane]");
  if (!pane || target.getClientRects().length === 0) return;
  const [inner, { left, top }] = [target.getBoundingClientRect(), pane.getBoundingClientRect()];
  const heading = pane.querySelector("thead")?.clientHeight ?? 0;
  pane.scrollBy(
    distance(inner.left, inner.right, left, left + pane.clientWidth),
    distance(inner.top, inner.bottom, top + heading, top + pane.clientHeight),
  );
}

/**
 * A ref for a `data-pane`. It shows what `selector` finds, the last match above all, whenever the selector, the
 * `content` or the pane's size changes.
 */
export function useReveal(selector: string, content: unknown) {
  const pane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!content || !pane.current) return;
    // An observer also reports once at the start: after layout, and before the paint.
    const observer = new ResizeObserver(([{ target }]) => target.querySelectorAll(selector).forEach(reveal));
    observer.observe(pane.current);
    return () => observer.disconnect();
  }, [selector, content]);
  return pane;
}
