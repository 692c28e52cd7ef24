import { type ComponentType, type ReactNode, useMemo } from "react";
import { isView, useShown, type View } from "../../state/document/view.ts";
import { useIsLoaded } from "../../state/models/loading.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { firstModelOf } from "../../state/try/upgrade.ts";
import { Notice } from "../controls/Notice.tsx";
import { DocumentView } from "../document/DocumentView.tsx";
import { Inspector } from "../inspector/Inspector.tsx";
import { useText } from "../text/useText.ts";
import { Loading } from "./Loading.tsx";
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
  readonly Panel?: ComponentType<{ readonly view: View }>;
}

/** The three columns that Try and Corpus share: where the text comes from, the text, and the inspector. */
export function Workspace({ sidebar, banner, instead, whenEmpty, Panel = Inspector }: Props) {
  const text = useText();
  const shown = useShown();
  const model = useRoute(firstModelOf);
  const ready = useIsLoaded(model);
  const view = ready && !instead && isView(shown) ? shown : undefined;
  // The route changes a moment before the view does, and these are too large to draw twice.
  const document = useMemo(() => view && <DocumentView view={view} />, [view]);
  const panel = useMemo(() => view && <Panel view={view} />, [view, Panel]);

  function content() {
    if (instead) return instead;
    if (!ready) return <Loading model={model} />;
    if (shown === undefined) return <p className="muted waiting">{text.loading.analysing}</p>;
    if (shown === "empty") return whenEmpty;
    if (isView(shown)) return document;
    return (
      <Notice failed title={text.loading.refused}>
        <p>{shown.failure}</p>
      </Notice>
    );
  }
  return (
    <main className="workspace">
      <div className="sidebar">{sidebar}</div>
      <div className="centre">
        <WindowsRead />
        {banner}
        {content()}
      </div>
      <section className="inspector" aria-label={text.inspector.title}>
        {panel ?? <p className="muted waiting">{text.inspector.idle}</p>}
      </section>
    </main>
  );
}
