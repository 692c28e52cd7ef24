import type { Item } from "../../core/review/queues.ts";
import { Chip } from "../controls/Chip.tsx";
import { useText } from "../text/useText.ts";
import { OWNERS } from "./labels.ts";

/** What one side of an item says. */
export function Side({ item, side }: { readonly item: Item; readonly side: "before" | "after" }) {
  const text = useText();
  if (item[side] === "") return <span className="muted">{item.type === "relations" ? text.review.nothing : "—"}</span>;
  return (
    <Chip owner={OWNERS[item.queue][side]}>
      <span lang="ja" className="clipped" title={item[side]}>
        {item[side]}
      </span>
    </Chip>
  );
}
