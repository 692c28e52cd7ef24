import type { ReactNode } from "react";
import { STATUSES, type Status } from "../../core/review/queues.ts";
import { FIELDS } from "../../state/commands/command.ts";
import { type Page, placeIn, showItems } from "../../state/review/queue.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { Menu } from "../controls/Menu.tsx";
import { Switch } from "../controls/Switch.tsx";
import { numeral } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import { ItemCard } from "./ItemCard.tsx";
import { topicName } from "./labels.ts";
import { QueueTable } from "./QueueTable.tsx";

interface Props {
  readonly page: Page;
  /** Goes above the list. */
  readonly summary?: ReactNode;
  /** Stands in for a list that is empty without having been filtered. */
  readonly whenEmpty: ReactNode;
}

/** What the three queues share: the list, and beside it the selected row. */
export function QueueView({ page, summary, whenEmpty }: Props) {
  const text = useText();
  const place = useRoute(({ row }) => placeIn(page, row));
  const present = page.rows.at(place);
  const isFiltered = page.filter.status !== "open" || page.filter.topic !== undefined;
  const instead = isFiltered ? <p className="muted waiting">{text.review.noMatch}</p> : whenEmpty;
  return (
    <div className="review-body">
      <div className="review-lists">
        {summary}
        {present ? <QueueTable page={page} present={present} /> : instead}
      </div>
      {present && <ItemCard row={present} place={[page.first + place + 1, page.matches]} />}
    </div>
  );
}

export function Filters({ page: { source, filter, statuses, topics } }: { readonly page: Page }) {
  const text = useText();
  const nameOf = (topic?: string) => (topic === undefined ? text.review.anyTopic : topicName(text, topic));
  const counted = (status: Status) => `${text.review.statuses[status]} ${numeral(statuses.get(status) ?? 0)}`;
  const items = [[undefined, undefined] as const, ...topics].map(([topic, size]) => ({
    name: nameOf(topic),
    figure: size === undefined ? undefined : numeral(size),
    chosen: topic === filter.topic,
    run: () => showItems({ topic }),
  }));
  return (
    <>
      {source.queue !== "changes" && (
        <Switch
          label={text.review.status}
          choices={STATUSES}
          names={{ open: counted("open"), unsure: counted("unsure"), decided: counted("decided") }}
          chosen={filter.status}
          onChoose={(status) => showItems({ status })}
        />
      )}
      <Menu id={FIELDS.filter} items={items}>
        <span className="muted">{text.review.topic}</span> {nameOf(filter.topic)}
      </Menu>
    </>
  );
}
