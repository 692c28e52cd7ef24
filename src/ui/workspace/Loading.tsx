import type { ModelId } from "../../core/resources.ts";
import { isBroken } from "../../state/app/session.ts";
import { loadAgain, useLoading } from "../../state/models/loading.ts";
import { Notice } from "../controls/Notice.tsx";
import { useText } from "../text/useText.ts";

export function Loading({ model }: { readonly model: ModelId }) {
  const text = useText();
  const { failure, parts } = useLoading(model);
  const broken = isBroken.use();
  if (broken) {
    return (
      <Notice failed title={text.shell.broken} action={{ name: text.shell.reload, run: () => location.reload() }}>
        <p>{text.shell.brokenNote}</p>
      </Notice>
    );
  }
  if (failure !== undefined) {
    return (
      <Notice failed title={text.loading.failed} action={{ name: text.retry, run: () => loadAgain(model) }}>
        <p>{failure}</p>
      </Notice>
    );
  }
  return (
    <Notice title={text.loading.title}>
      {parts.map(({ part, bytes, share }) => (
        <label key={part} className="download">
          {text.loading.parts[part]}
          <span className="muted numeral">{(bytes / 1e6).toFixed(1)} MB</span>
          <progress value={share} />
        </label>
      ))}
      <p className="muted download-note" role="status">
        {parts.every(({ share }) => share === 1) ? text.loading.preparing : text.loading.note}
      </p>
    </Notice>
  );
}
