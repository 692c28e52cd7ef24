import type { ModelId } from "../../core/resources.ts";
import { isBroken } from "../../state/app/session.ts";
import { cancelLoading, loadAgain, useLoading } from "../../state/models/loading.ts";
import { Notice } from "../controls/Notice.tsx";
import { megabytes } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";

export function Loading({ model }: { readonly model: ModelId }) {
  const text = useText();
  const { failure, parts, isNeural } = useLoading(model);
  const broken = isBroken.use();
  const cancel = () => cancelLoading(model);
  if (broken) {
    return (
      <Notice failed title={text.shell.broken} action={{ name: text.shell.reload, run: () => location.reload() }}>
        <p>{text.shell.brokenNote}</p>
      </Notice>
    );
  }
  if (failure !== undefined) {
    return (
      <Notice
        failed
        title={isNeural ? text.neural.failed : text.loading.failed}
        action={{ name: text.retry, run: () => loadAgain(model) }}
      >
        <p>{failure}</p>
        {isNeural && (
          <button type="button" className="quiet-button" onClick={cancel}>
            {text.neural.useDefault}
          </button>
        )}
      </Notice>
    );
  }
  const note = isNeural ? text.neural.kept : text.loading.note;
  return (
    <Notice title={text.loading.title} action={isNeural ? { name: text.cancel, run: cancel } : undefined}>
      {parts.map(({ part, bytes, share }) => (
        <label key={part} className="download">
          {text.loading.parts[part]}
          <span className="muted numeral">{megabytes(bytes)}</span>
          <progress value={share} />
        </label>
      ))}
      <p className="muted download-note" role="status">
        {parts.every(({ share }) => share === 1) ? text.loading.preparing : note}
      </p>
    </Notice>
  );
}
