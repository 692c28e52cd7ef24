import { useNotifications } from "../../state/app/notifications.ts";
import { useText } from "../text/useText.ts";
import { refusalText, transactionText } from "./wording.ts";

/** What the last edit did, or why it was refused. */
export function NotificationLine() {
  const text = useText();
  const edit = useNotifications((state) => state.edit);
  const line =
    edit && (edit.kind === "made" ? transactionText(edit.transaction, text) : refusalText(edit.refusal, text));
  return (
    <p className="news clipped" aria-live="polite" data-outcome={edit?.kind} title={line}>
      {line}
    </p>
  );
}
