import type { ReactNode } from "react";
import { isView, useShown } from "../../state/document/view.ts";
import { useIsLoaded } from "../../state/models/loading.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { firstModelOf } from "../../state/try/upgrade.ts";
import { Notice } from "../controls/Notice.tsx";
import { useText } from "../text/useText.ts";
import { Loading } from "./Loading.tsx";

/** Says why there is no document to show. The children are for one that is empty. */
export function Pending({ children }: { readonly children: ReactNode }) {
  const text = useText();
  const shown = useShown();
  const model = useRoute(firstModelOf);
  const isLoaded = useIsLoaded(model);
  if (!isLoaded) return <Loading model={model} />;
  if (shown === "empty") return children;
  if (shown === undefined || isView(shown)) return <p className="muted waiting">{text.loading.analysing}</p>;
  return (
    <Notice failed title={text.loading.refused}>
      <p>{shown.failure}</p>
    </Notice>
  );
}
