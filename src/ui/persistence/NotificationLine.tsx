import { useNews } from "../../state/app/notifications.ts";
import { useText } from "../text/useText.ts";
import { refusalText, transactionText } from "./wording.ts";

/** What the last edit did, or why it was refused. */
export function NewsLine() {
  const text = useText();
  const news = useNews((state) => state.news);
  const line =
    news && (news.kind === "made" ? transactionText(news.transaction, text) : refusalText(news.refusal, text));
  return (
    <p className="news clipped" aria-live="polite" data-news={news?.kind} title={line}>
      {line}
    </p>
  );
}
