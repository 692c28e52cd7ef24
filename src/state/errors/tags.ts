import { sort } from "d3-array";
import { freeName } from "../../core/edits/corpus.ts";
import type { RemarkChange } from "../../core/edits/remarks.ts";
import type { Finding } from "../../core/evaluation/findings.ts";
import { enqueueAsync } from "../app/input-queue.ts";
import { deleteSetting, putSetting, type SettingOf, settingsOf, useSettings } from "../app/settings.ts";
import { worker } from "../app/worker.ts";
import type { Corpus } from "../corpora/corpora.ts";
import { perform } from "../editing/edits.ts";
import { amend, useRoute } from "../route/navigation.ts";

/** The keys that apply the first ten tags, oldest first. */
export const TAG_KEYS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"] as const;

/** One of the user's own categories of error. They serve every corpus. */
export interface ErrorTag {
  /** What slots hold. It stays when the title changes. */
  readonly name: string;
  readonly title: string;
  readonly created: number;
  readonly key?: string;
}

const listed = (settings: readonly SettingOf<"tag">[]): ErrorTag[] =>
  sort(settings, ({ value }) => value.created).map(({ name, value }, i) => ({ name, ...value, key: TAG_KEYS.at(i) }));

export const useTags = () => listed(useSettings("tag"));
export const presentTags = () => listed(settingsOf("tag"));

/** The tag with this title, made if there is none. */
export function tagTitled(title: string): ErrorTag {
  const tags = presentTags();
  const known = tags.find((tag) => tag.title === title);
  if (known) return known;
  const [name, value] = [freeName(title, new Set(tags.map((tag) => tag.name))), { title, created: Date.now() }];
  putSetting({ kind: "tag", name, value });
  return { name, ...value };
}

/** False if the title is empty, or another tag's. */
export function retitleTag({ name, created, title: old }: ErrorTag, title: string): boolean {
  if (title === "" || presentTags().some((tag) => tag.title === title && tag.name !== name)) return false;
  putSetting({ kind: "tag", name, value: { title, created } });
  if (useRoute.getState().tag === old) amend({ tag: title });
  return true;
}

/** Frees its key. The slots that have it keep it, under its first title. */
export const unlistTag = ({ name }: ErrorTag) => deleteSetting({ kind: "tag", name });

function remark(corpus: Corpus, finding: Finding, change: (tags: string[]) => Omit<RemarkChange, "subject">): void {
  enqueueAsync(async () => {
    const document = finding.document.id;
    const { subject, tags } = await worker.slotRemark(corpus.serial, document, finding.span.start, finding.case);
    await perform(corpus, { document, origin: "review", remark: { subject, ...change(tags) } });
  });
}

export const toggleTag = (corpus: Corpus, finding: Finding, name: string) =>
  remark(corpus, finding, (tags) => ({
    tags: tags.includes(name) ? tags.filter((each) => each !== name) : [...tags, name],
  }));

export const setNote = (corpus: Corpus, finding: Finding, note: string) => remark(corpus, finding, () => ({ note }));
