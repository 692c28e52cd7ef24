import { useState } from "react";
import { FIELDS } from "../../state/commands/command.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { textOf } from "../../state/try/examples.ts";
import { editText, LONGEST_TEXT } from "../../state/try/typing.ts";
import { useText } from "../text/useText.ts";

export function Editor() {
  const text = useText();
  const settled = useRoute(textOf);
  // What is typed runs ahead of the route while an input method is composing, or when it is too long.
  const [draft, setDraft] = useState<{ readonly over: string; readonly value: string }>();
  if (draft && draft.over !== settled) setDraft(undefined);
  const value = draft?.value ?? settled;

  function edit(typed: string, composing: boolean) {
    setDraft({ over: settled, value: typed });
    editText(typed, composing);
  }
  return (
    <>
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
      {value.length > LONGEST_TEXT && (
        <p className="too-long" role="alert">
          {text.try.tooLong(LONGEST_TEXT)}
        </p>
      )}
    </>
  );
}
