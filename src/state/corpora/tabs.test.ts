import "../app/testing/browser.ts";
import { expect, it, onTestFinished } from "vitest";
import { fileOf, STORY } from "../../core/edits/testing/story.ts";
import { Workspace } from "../../storage/workspace.ts";
import { putSetting } from "../app/settings.ts";
import { openPage, until } from "../app/testing/page.ts";
import { worker } from "../app/worker.ts";
import { perform } from "../editing/edits.ts";
import { useRoute } from "../route/navigation.ts";
import { isDue } from "./backups.ts";
import { presentCorpus } from "./corpora.ts";
import { hasUnsavedEdits, saveStateOf, storeAgain } from "./saving.ts";

/** Another tab, which has stored a corpus. */
async function otherTab() {
  const workspace = new Workspace();
  onTestFinished(() => workspace.close());
  const journal = workspace.create("Story", [fileOf(STORY)]);
  await journal.save();
  return { workspace, id: journal.label.id };
}

const markDone = (document: string) => perform(presentCorpus(), { document, origin: "typed", done: true });
const footerSays = (state: string) => until(() => expect(saveStateOf(presentCorpus())).toBe(state));

it("follows another tab's renaming, at once and from an old address", async () => {
  const { workspace, id } = await otherTab();
  await openPage("#/corpus?file=Story");
  await workspace.rename("corpora", id, "物語");
  await until(() => expect(useRoute.getState().file).toBe("物語"));
  await openPage("#/corpus?file=Story");
  expect(presentCorpus()).toMatchObject({ id, file: "物語" });
});

it("is told at once of another tab's deletion, and can store the corpus again", async () => {
  const { workspace, id } = await otherTab();
  await openPage("#/corpus?file=Story");
  await markDone("story");
  await footerSays("saved");
  const value = { history: "gold", rows: [], comparisons: [], documents: 5, seed: 1, finished: 0 };
  const table = { kind: "experiment", name: "gold", corpus: id, value };
  await putSetting(table);
  await workspace.deleteCorpus(id);
  await footerSays("failed");
  expect(hasUnsavedEdits()).toBe(true);
  await storeAgain(presentCorpus());
  await footerSays("saved");
  expect(await workspace.corpora()).toMatchObject([{ id, name: "Story", transactions: 1 }]);
  expect(await workspace.settings()).toEqual([table]);
});

it("backs up a corpus that has been deleted, and saves to it again once that is restored", async () => {
  const { workspace, id } = await otherTab();
  await openPage("#/corpus?file=Story");
  await workspace.deleteCorpus(id);
  await footerSays("failed");
  await markDone("story");
  await workspace.restore((await worker.backup()).bytes);
  await footerSays("saved");
  expect(await workspace.corpora()).toMatchObject([{ id, transactions: 1 }]);
});

it("restores edits to the sample as the sample's", async () => {
  await openPage("#/corpus");
  await markDone("sample-01");
  const { bytes } = await worker.backup();
  await worker.deleteCorpus("sample");
  await openPage("#/corpus");
  expect(presentCorpus().documents[0].done).toBe(false);
  await new Workspace().restore(bytes);
  await until(() => expect(presentCorpus().documents[0].done).toBe(true));
});

it.each([
  [{ steps: 99, since: 1000 }, false],
  [{ steps: 100, since: 1000 }, true],
  [{ steps: 1, since: -1e8 }, true],
  [{ steps: 150, putOffAt: 100 }, false],
  [{ steps: 150, file: {} }, false],
  [{ steps: 1, file: {}, needsPermission: true }, true],
])("a reminder to back up, given %j: %s", (backups, due) => {
  expect(isDue(backups, 2000)).toBe(due);
});
