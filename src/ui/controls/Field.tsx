import { type KeyboardEvent, useEffectEvent, useLayoutEffect, useRef } from "react";
import { isComposing } from "../../core/composing.ts";
import "./controls.css";

interface Props {
  readonly label: string;
  readonly value: string;
  readonly id?: string;
  /** The id of a `datalist`. */
  readonly list?: string;
  readonly placeholder?: string;
  /** Set for a field that runs a command rather than holds a value, so that tabbing past it does nothing. */
  readonly needsEnter?: boolean;
  /** Set for free text, where Escape only leaves the field. */
  readonly keepsOnEscape?: boolean;
  /** If this comes to `false`, the text has been refused, and is put back to be corrected. */
  onCommit(value: string): unknown;
}

/**
 * Enter, or leaving it in any way, commits what was typed, and Escape drops it. It then shows `value` until that
 * changes. Give it the `key` of what it edits, so that text typed for one thing is never committed to the next.
 */
export function Field({ label, value, needsEnter, keepsOnEscape = false, onCommit, ...input }: Props) {
  const ref = useRef<HTMLInputElement>(null);
  const shown = useRef("");

  async function finish(field: HTMLInputElement, commits: boolean) {
    const typed = field.value.trim();
    const isChanged = field.value !== shown.current;
    field.value = shown.current = value;
    if (commits && isChanged && (typed || !needsEnter) && (await onCommit(typed)) === false) field.value = typed;
  }
  function press(event: KeyboardEvent<HTMLInputElement>) {
    const { key, currentTarget, nativeEvent } = event;
    if (isComposing(nativeEvent) || (key !== "Enter" && key !== "Escape")) return;
    event.preventDefault();
    finish(currentTarget, key === "Enter" || keepsOnEscape);
    currentTarget.blur();
  }
  const leave = useEffectEvent((field: HTMLInputElement, unloading?: Event) => {
    if (!needsEnter && field.value !== shown.current) unloading?.preventDefault();
    finish(field, !needsEnter);
  });

  useLayoutEffect(() => {
    // A value from another tab must not replace what is being typed.
    if (ref.current?.value === shown.current) ref.current.value = shown.current = value;
  }, [value]);
  useLayoutEffect(() => {
    const field = ref.current as HTMLInputElement;
    const onUnload = (event: Event) => leave(field, event);
    addEventListener("beforeunload", onUnload);
    return () => {
      removeEventListener("beforeunload", onUnload);
      leave(field);
    };
  }, []);
  return (
    <input
      {...input}
      ref={ref}
      className="field"
      lang="ja"
      autoComplete="off"
      aria-label={label}
      onKeyDown={press}
      onBlur={({ currentTarget }) => document.hasFocus() && finish(currentTarget, !needsEnter)}
    />
  );
}
