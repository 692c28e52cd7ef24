import { useRoute } from "../../state/route/navigation.ts";
import { formatRoute } from "../../state/route/route.ts";
import { textOf } from "../../state/try/examples.ts";
import { bestModelOf } from "../../state/try/upgrade.ts";
import { CopyButton } from "../controls/CopyButton.tsx";
import { useText } from "../text/useText.ts";

/** The link names its text and its model, so that it outlives any change to the examples. An exercise needs no model of its own. */
function link(): string {
  const route = useRoute.getState();
  const model = route.exercise === undefined ? bestModelOf(route) : "default";
  return new URL(formatRoute({ ...route, text: textOf(route), model, auto: "off" }), location.href).href;
}

export function CopyLink({ className }: { readonly className: string }) {
  const text = useText();
  return <CopyButton className={className} name={text.try.link} outcomes={text.copy} text={link} />;
}
