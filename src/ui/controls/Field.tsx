import type { KeyboardEvent } from "react";
import { isComposing } from "../../core/composing.ts";
import "./controls.css";

interface Props {
  readonly label: string;
  readonly value: string;
  readonly id?: string;
  /** The id of a `datalist`. */
  readonly list?: string;
  readonly placeholder?: string;
  /** Set for a field that gives an order rather than holds a value, so that tabbing past it does nothing. */
  readonly needsEnter?: boolean;
  onCommit(value: string): void;
}

/** Enter, or leaving it, commits what was typed, and Escape drops it. It then shows `value` until that changes. */
export function Field({ label, value, needsEnter, onCommit, ...input }: Props) {
  function finish(field: HTMLInputElement, commits: boolean) {
    const typed = field.value.trim();
    const isChanged = field.value !== value;
    field.value = value;
    if (commits && isChanged && (typed || !needsEnter)) onCommit(typed);
  }
  function press(event: KeyboardEvent<HTMLInputElement>) {
    const { key, currentTarget, nativeEvent } = event;
    if (isComposing(nativeEvent) || (key !== "Enter" && key !== "Escape")) return;
    event.preventDefault();
    finish(currentTarget, key === "Enter");
    currentTarget.blur();
  }
  return (
    <input
      {...input}
      ref={(field) => {
        if (field && field.dataset.value !== value) field.value = field.dataset.value = value;
      }}
      className="field"
      lang="ja"
      autoComplete="off"
      aria-label={label}
      onKeyDown={press}
      onBlur={({ currentTarget }) => document.hasFocus() && finish(currentTarget, !needsEnter)}
    />
  );
}
