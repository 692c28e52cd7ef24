import type { Page } from "../../state/review/queue.ts";
import { Notice } from "../controls/Notice.tsx";
import { useText } from "../text/useText.ts";
import { Filters, QueueView } from "./QueueView.tsx";

/** Every edit that stands, the latest first. */
export function Changes({ page }: { readonly page: Page }) {
  const text = useText();
  const unchanged = (
    <Notice title={text.review.noChanges}>
      <p>{text.review.noChangesNote}</p>
    </Notice>
  );
  return (
    <>
      <div className="review-bar">
        <Filters page={page} />
        <div className="review-standing muted numeral">{text.review.changed(page.matches, page.documents)}</div>
      </div>
      {page.stranded > 0 && (
        <p className="banner" data-warning>
          {text.review.stranded(page.stranded)}
        </p>
      )}
      <QueueView page={page} whenEmpty={unchanged} />
    </>
  );
}
