import { type ComponentType, type ReactNode, useMemo } from "react";
import { isView, useShown, type View } from "../../state/document/view.ts";
import { DocumentView } from "../document/DocumentView.tsx";
import { useText } from "../text/useText.ts";
import { Pending } from "./Pending.tsx";
import { WindowsRead } from "./WindowsRead.tsx";
import "./workspace.css";

interface Props {
  readonly sidebar: ReactNode;
  /** Goes above the document. */
  readonly banner?: ReactNode;
  /** Takes the document's place, when the screen has none to show. */
  readonly instead?: ReactNode;
  readonly whenEmpty: ReactNode;
  /** Fills the third column. */
  readonly Panel: ComponentType<{ readonly view: View }>;
}

/** Three columns: where the text comes from, the text, and the inspector. */
export function Workspace({ sidebar, banner, instead, whenEmpty, Panel }: Props) {
  const text = useText();
  const shown = useShown();
  const view = !instead && isView(shown) ? shown : undefined;
  // The route changes a moment before the view does, and these are too large to draw twice.
  const document = useMemo(() => view && <DocumentView view={view} />, [view]);
  const panel = useMemo(() => view && <Panel view={view} />, [view, Panel]);

  return (
    <main className="workspace">
      <div className="sidebar">{sidebar}</div>
      <div className="centre">
        <WindowsRead />
        {banner}
        {instead || document || <Pending>{whenEmpty}</Pending>}
      </div>
      <section className="inspector" aria-label={text.inspector.title}>
        {panel ?? <p className="muted waiting">{text.inspector.idle}</p>}
      </section>
    </main>
  );
}
