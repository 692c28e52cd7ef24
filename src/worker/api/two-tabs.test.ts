import { IDBFactory } from "fake-indexeddb";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { faultsOf } from "../../core/document/faults.ts";
import { fillerFaultsOf } from "../../core/document/filler-faults.ts";
import { overlap, type Span } from "../../core/edits/edit.ts";
import { Layout } from "../../core/edits/layout.ts";
import { remarkOn, remarksOf, slotSubject } from "../../core/edits/remarks.ts";
import { move } from "../../core/edits/testing/arbitrary.ts";
import { read, STORY } from "../../core/edits/testing/story.ts";
import { Workspace } from "../../storage/workspace.ts";
import { Session } from "../session/session.ts";
import { openSession, until } from "../testing/session.ts";

/** A session as its page knows it: by its answers and its events. */
class Tab {
  session = openSession();
  /** The ids of the transactions that it has made, and has not yet shown as saved. */
  made: string[] = [];
  state = "saving";
  name = "mine";
  journal;

  get api() {
    return this.session.api;
  }

  async open(opening: (api) => Promise<{ name: string; saving: { status: { state: string } } }>) {
    const opened = vi.spyOn(Session.prototype, "open");
    this.session = openSession();
    const { name, saving } = await opening(this.api);
    [this.journal, this.name, this.state] = [opened.mock.lastCall?.[1], name, saving.status.state];
    return this;
  }

  get standing() {
    return this.journal.ledger.standing("story");
  }

  /** Gives the transactions that its footer has come to call saved. */
  takeEvents(): string[] {
    for (const event of this.session.events.splice(0)) {
      if (event.kind === "saving") this.state = event.saving.status.state;
      if (event.kind === "renamed") this.name = event.name;
      if (event.kind === "overtaken")
        this.made = this.made.filter((id) => !event.transactions.some((t) => t.id === id));
    }
    return this.state === "saved" ? this.made.splice(0) : [];
  }
}

/** What must be true, whatever the tabs do. Each verdict, note and tag is a word that no other has. */
class Model {
  name = "mine";
  isDeleted = false;
  readonly saved = new Set<string>();
  /** By transaction: the word that it wrote, on which words of the text, and the earlier ones that it replaced. */
  readonly remarks = new Map<string, { word: string; span: Span; topic: string; replaced: string[] }>();
  private serial = 0;

  newWord = () => `w${this.serial++}`;
}

const wordsOf = ({ against, note, tags }: { against?: string; note?: string; tags?: string[] }) => ({
  verdict: against ? [against] : [],
  note: note?.split(" / ") ?? [],
  tags: tags ?? [],
});

function made(tab: Tab, result) {
  if (result.ok) tab.made.push(result.value.id);
  return result.value?.id;
}

const edit = move.map((next) => (tab: Tab) => {
  made(tab, tab.api.perform(1, { document: "story", origin: "typed", actions: [next(tab.standing.doc)] }));
});

const recut = fc.tuple(fc.constantFrom("split", "merge"), fc.noBias(fc.nat())).map(([kind, place]) => (tab: Tab) => {
  const { pieces } = new Layout(tab.standing.doc);
  const { at, phrases } = pieces.phrase[place % pieces.phrase.length];
  const action = { kind, unit: "phrase", at: kind === "split" ? at + phrases[0].morphemes[0].surface.length : at };
  made(tab, tab.api.perform(1, { document: "story", origin: "typed", actions: [action] }));
});

const remark = fc
  .tuple(fc.constantFrom("verdict", "note", "tags"), fc.noBias(fc.nat(22)), fc.constantFrom("ガ", "ヲ"))
  .map(([field, at, topic]) => (tab: Tab, model: Model) => {
    const subject = slotSubject(tab.standing.doc, field === "tags" ? "errors" : "differences", at, topic);
    const { doc, remarks } = tab.standing;
    const word = model.newWord();
    const replaced = remarks.flatMap((each) => wordsOf(remarkOn({ doc, remarks: [each] }, subject))[field]);
    const fields = { verdict: { verdict: "unsure", against: word }, note: { note: word }, tags: { tags: [word] } }[
      field
    ];
    const id = made(tab, tab.api.perform(1, { document: "story", origin: "review", remark: { subject, ...fields } }));
    model.remarks.set(id, { word, span: subject.span, topic, replaced });
  });

const history = fc.constantFrom("undo", "undo", "redo").map((name) => (tab: Tab) => void made(tab, tab.api[name](1)));

/** These are made without waiting, so that two tabs can make one each at the same moment. */
const change = fc.oneof(edit, recut, remark, remark, history);

async function rename(tab: Tab, model: Model) {
  if (model.isDeleted) return;
  model.name = model.newWord();
  await tab.api.renameCorpus(tab.journal.label.id, model.name);
}

async function reload(tab: Tab, model: Model) {
  // The browser asks before it leaves work that is not saved.
  if (model.isDeleted) return;
  await tab.api.close(1);
  await tab.open((api) => api.reopen(1, tab.journal.label.id, () => true));
}

/** The first time, a third tab deletes the corpus. The second time, this one stores it again. */
async function deleteOrStore(tab: Tab, model: Model) {
  if (model.isDeleted) await tab.api.storeAgain(1);
  else await new Workspace().deleteCorpus(tab.journal.label.id);
  model.isDeleted = !model.isDeleted;
}

const step = fc.oneof(
  { weight: 5, arbitrary: change.map((one) => (tabs, model) => one(tabs[0], model)) },
  {
    weight: 3,
    arbitrary: fc.tuple(change, change).map((both) => (tabs, model) => both.map((one, i) => one(tabs[i], model))),
  },
  {
    weight: 2,
    arbitrary: fc.constantFrom(rename, reload, deleteOrStore).map((one) => (tabs, model) => one(tabs[0], model)),
  },
);

/** Waits, without asking either tab to save, until both have learnt how things stand. */
const settled = (tabs: Tab[], model: Model) =>
  until(() => {
    for (const tab of tabs) for (const id of tab.takeEvents()) model.saved.add(id);
    const [one, other] = tabs.map(({ journal }) => journal.ledger.log.map(({ id }) => id));
    expect(tabs.map(({ state, name }) => [state, name])).toEqual(
      Array(2).fill([model.isDeleted ? "failed" : "saved", model.name]),
    );
    if (!model.isDeleted) expect(one).toEqual(other);
  });

function expectRemarksOnTheirWords({ ledger }, model: Model) {
  const inEffect = ledger.history().done.flatMap(({ id }) => model.remarks.get(id) ?? []);
  const expected = inEffect.filter(({ word }) => !inEffect.some(({ replaced }) => replaced.includes(word)));
  const standing = ledger.standing("story");
  const found = remarksOf(standing).flatMap((each) =>
    Object.values(wordsOf(each)).flatMap((words) => words.map((word) => ({ word, ...each.subject }))),
  );
  for (const { word, span, topic } of found) {
    const original = expected.find((each) => each.word === word);
    expect(original && overlap(original.span, span) && original.topic).toBe(topic);
    new Layout(standing.doc).find("phrase", span);
  }
  // A merged slot shows one verdict, and holds the other until it is split again.
  const held = standing.remarks.flatMap(({ remark }) => Object.values(wordsOf(remark)).flat());
  const verdicts = standing.remarks.map(({ remark }) => remark.against);
  expect(held.sort()).toEqual(expected.map(({ word }) => word).sort());
  expect(found.map(({ word }) => word)).toEqual(
    expect.arrayContaining(held.filter((word) => !verdicts.includes(word))),
  );
}

async function expectSound(tabs: Tab[], model: Model) {
  for (const { journal } of tabs) expectRemarksOnTheirWords(journal, model);
  const exported = await read(await (await tabs[0].api.exportFile(1, "all")).text());
  expect([...faultsOf(exported), ...fillerFaultsOf(exported)]).toEqual([]);
  if (model.isDeleted) return;
  const workspace = new Workspace();
  const stored = await workspace.open(tabs[0].journal.label.id);
  await stored.corpus.readAll();
  expect(stored.ledger.log.map(({ id }) => id)).toEqual(expect.arrayContaining([...model.saved]));
  expect([stored.ledger.stranded(), stored.ledger.standing("story").remarks]).toEqual([[], tabs[0].standing.remarks]);
  await workspace.close();
}

test("two tabs lose nothing that they showed as saved, keep remarks on their words, and export sound files", () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.boolean(), step), { minLength: 25, maxLength: 25 }), async (steps) => {
      vi.stubGlobal("indexedDB", new IDBFactory());
      const model = new Model();
      const first = await new Tab().open((api) => api.openFiles(1, "mine", [new File([STORY], "a.knp")], () => true));
      await first.api.save(1);
      const tabs = [first, await new Tab().open((api) => api.reopen(1, first.journal.label.id, () => true))];
      for (const [isSwapped, take] of steps) {
        const ordered = isSwapped ? tabs.toReversed() : tabs;
        await take(ordered, model);
        await settled(tabs, model);
        await expectSound(ordered, model);
      }
      await Promise.all(tabs.map(({ api }) => api.close(1)));
    }),
    { seed: 18, numRuns: 10, endOnFailure: true },
  ));
