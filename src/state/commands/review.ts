import { STATUSES } from "../../core/review/queues.ts";
import type { Direction } from "../document/selection.ts";
import { openItem, showItems, showQueue, stepItem } from "../review/queue.ts";
import { choose, takeBack } from "../review/verdicts.ts";
import { QUEUES } from "../route/fields/review.ts";
import { useRoute } from "../route/navigation.ts";
import { stepPage } from "../route/paging.ts";
import { after, type Commands, FIELDS, focus } from "./command.ts";

const screens = ["review"] as const;

const verdict = (key: string) => ({ keys: [key], screens, once: true, run: () => choose(key) });

const stepQueue = (direction: Direction) =>
  showQueue(after(direction > 0 ? QUEUES : QUEUES.toReversed(), useRoute.getState().queue));

function stepStatus() {
  const { queue, status } = useRoute.getState();
  if (queue !== "changes") showItems({ status: after(STATUSES, status) });
}

export const reviewCommands = {
  item: { keys: ["J", "K"], screens, run: stepItem },
  itemPage: { keys: ["Shift+J", "Shift+K"], screens, run: stepPage },
  verdict1: verdict("1"),
  verdict2: verdict("2"),
  verdict3: verdict("3"),
  verdict4: verdict("4"),
  verdict5: verdict("5"),
  itemNote: { keys: ["N"], screens, run: focus(FIELDS.note) },
  takeBack: { keys: ["R"], screens, once: true, run: () => takeBack() },
  openItem: { keys: ["Enter"], screens, run: openItem },
  queue: { keys: ["L", "Shift+L"], screens, run: stepQueue },
  status: { keys: ["S"], screens, run: stepStatus },
  topic: { keys: ["F"], screens, run: focus(FIELDS.filter) },
  report: { keys: ["P"], screens, run: focus(FIELDS.report) },
} as const satisfies Commands;
