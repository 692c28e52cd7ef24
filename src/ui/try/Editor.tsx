import { useState } from "react";
import { FIELDS } from "../../state/commands/command.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { type Example, textOf } from "../../state/try/examples.ts";
import { editText, LONGEST_TEXT, showExample } from "../../state/try/typing.ts";
import { useText } from "../text/useText.ts";
import { GalleryMenu, MinimalPair } from "./Gallery.tsx";

/** The text as typed. It runs ahead of the route while an input method is composing, or when it is too long. */
export function useDraft() {
  const settled = useRoute(textOf);
  const [draft, setDraft] = useState<{ readonly over: string; readonly value: string }>();
  if (draft && draft.over !== settled) setDraft(undefined);
  const value = draft?.value ?? settled;
  return {
    value,
    isTooLong: value.length > LONGEST_TEXT,
    edit(typed: string, composing: boolean) {
      setDraft({ over: settled, value: typed });
      editText(typed, composing);
    },
    show(example: Example) {
      setDraft(undefined);
      showExample(example);
    },
  };
}

export function Editor({ value, isTooLong, edit, show }: ReturnType<typeof useDraft>) {
  const text = useText();
  return (
    <div className="try-editor">
      <div className="panel-head">
        <h3>{text.try.field}</h3>
        <span className="muted">{text.try.fieldHint}</span>
        <GalleryMenu onChoose={show} />
      </div>
      <textarea
        id={FIELDS.text}
        lang="ja"
        className="editor"
        aria-label={text.try.field}
        placeholder={text.try.placeholder}
        spellCheck={false}
        value={value}
        onChange={({ target, nativeEvent }) => edit(target.value, (nativeEvent as InputEvent).isComposing)}
        onCompositionEnd={({ currentTarget }) => edit(currentTarget.value, false)}
      />
      {isTooLong && (
        <p className="too-long" role="alert">
          {text.try.tooLong(LONGEST_TEXT)}
        </p>
      )}
      <MinimalPair onChoose={show} />
    </div>
  );
}
