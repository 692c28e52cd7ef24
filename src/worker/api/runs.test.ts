import { expect, it, vi } from "vitest";
import { resources } from "../../core/testing/shipped.ts";
import { Workspace } from "../../storage/workspace.ts";
import { analysisService } from "../analysis/service.ts";
import { openSession, until } from "../testing/session.ts";

const runOf = (model = "default", startFrom = "trees") => ({ model, corpus: 1, startFrom });
const RUN = runOf();
const TEXT = { model: "default", text: "猫が来た。" };

/** The real analysis service with some calls replaced. `change` is given the real calls. */
const changed = (change) => (options, emit) => {
  const real = analysisService(async () => resources)(options, emit);
  return { ...real, ...change(real) };
};

/** A service whose scoring waits until the test lets each document through. */
function gated() {
  const waiting = new Map<string, () => void>();
  const analysis = changed((real) => ({
    async score(document, ...rest) {
      await new Promise((release) => waiting.set(document.name, release));
      return real.score(document, ...rest);
    },
  }));
  async function release(...names: string[]) {
    for (const name of names) {
      await until(() => expect(waiting.has(name)).toBe(true));
      waiting.get(name)();
      waiting.delete(name);
    }
  }
  return { analysis, waiting, release };
}

const reached = (api, run = RUN) => [...(api.runSince(run, 0)?.results.keys() ?? [])];
const finish = (api, documents: number, run = RUN) => until(() => expect(reached(api, run)).toHaveLength(documents));

function reportOf(api) {
  const subject = { run: RUN, version: api.runSince(RUN, 0).version, tags: [] };
  return api.report({ subject, filter: {}, descending: false }, "stages", 0, 1000);
}

it("takes results in any order, and reports them in the corpus's", async () => {
  const { analysis, release } = gated();
  const { api, openMany } = openSession({ analysis });
  await openMany(4);
  api.showRuns([RUN]);
  await release("d3", "d1");
  await finish(api, 2);
  expect(reached(api)).toEqual([3, 1]);
  const { rows, reached: count } = reportOf(api);
  expect([count, ...new Set(rows.map(({ document }) => document.id))]).toEqual([2, "d1", "d3"]);

  const { version } = api.runSince(RUN, 0);
  await release("d0");
  await finish(api, 3);
  expect([...api.runSince(RUN, version).results.keys()]).toEqual([0]);
});

it("scores a document again if it is edited meanwhile or later", async () => {
  const { analysis, release, waiting } = gated();
  const { api, openMany, fill } = openSession({ analysis });
  await openMany(1);
  api.showRuns([RUN]);
  await until(() => expect(waiting.size).toBe(1));
  fill(1, "d0", "読者");
  await release("d0", "d0");
  await finish(api, 1);
  expect(api.runSince(RUN, 0).results.get(0).revision).toBe(1);
  fill(1, "d0", "不特定:人");
  await until(() => expect(api.runSince(RUN, 0).results.get(0).revision).toBe(2));
  expect(reportOf(api).rows.find((row) => row.case === "ガ").gold.name).toBe("不特定:人");
});

it("takes nothing new while it is stopped, and resumes where it was", async () => {
  const { analysis, release, waiting } = gated();
  const { api, openMany, events } = openSession({ analysis });
  await openMany(2);
  api.showRuns([RUN]);
  await release("d0");
  await finish(api, 1);
  api.setStopped(RUN, true);
  events.length = 0;
  await release("d1");
  await until(() => expect(events).toContainEqual({ kind: "run changed", run: RUN }));
  expect([reached(api), waiting.size]).toEqual([[0], 0]);
  api.setStopped(RUN, false);
  await release("d1");
  await finish(api, 2);
  expect(waiting.size).toBe(0);
});

it("gives the same report with two workers as with one, and stops the second when it is idle", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  const reports = [];
  for (const cores of [1, 2]) {
    const busy = new Set();
    const analysis = changed((real) => ({ score: (...args) => busy.add(real) && real.score(...args) }));
    const { api, openMany, analysts } = openSession({ cores, analysis });
    await openMany(1000);
    api.showRuns([RUN]);
    await finish(api, 1000);
    expect(busy.size).toBe(cores);
    reports.push(reportOf(api));
    vi.advanceTimersByTime(10_000);
    expect(analysts.alive()).toHaveLength(1);
  }
  expect(reports[1]).toEqual(reports[0]);
});

it("analyses the open document before a run's waiting ones", async () => {
  const order: string[] = [];
  const parse = (outline) => order.push(outline.id) && resources.parse(outline);
  const analysis = analysisService(async () => ({ ...resources, parse }));
  const { api, openMany } = openSession({ analysis });
  await Promise.all([openMany(12), api.loadModel("default")]);
  api.showRuns([RUN]);
  await api.overlay(TEXT);
  await finish(api, 12);
  expect(order.filter((id) => /^d\d/.test(id))).toHaveLength(12);
  expect(order.findIndex((id) => !/^d\d/.test(id))).toBeLessThan(3);
});

it("inspects a slot without analysing again", async () => {
  const parse = vi.fn(resources.parse);
  const { api } = openSession({ analysis: analysisService(async () => ({ ...resources, parse })) });
  const [slot] = (await api.overlay(TEXT)).slots;
  expect(await api.inspect(TEXT, { slot })).toMatchObject({ trace: { answer: slot.answer } });
  expect(parse).toHaveBeenCalledTimes(1);
});

it("gives a slow model a worker of its own", async () => {
  vi.spyOn(Workspace.prototype, "modelFile").mockResolvedValue(new Uint8Array());
  const asked = new Map();
  const analysis = changed((real) => ({
    load: (model) => model === "neural" || real.load(model),
    analyze(model, outline) {
      asked.set(model, real);
      return model === "neural" ? new Promise(() => {}) : real.analyze(model, outline);
    },
  }));
  const { api } = openSession({ cores: 1, analysis });
  api.overlay({ ...TEXT, model: "neural" });
  await until(() => expect(asked.has("neural")).toBe(true));
  await api.overlay(TEXT);
  expect(asked.get("default")).not.toBe(asked.get("neural"));
});

it("replaces an analysis worker that dies, and the run misses no document", async () => {
  const { analysis, release, waiting } = gated();
  const { api, openMany, analysts } = openSession({ analysis });
  await openMany(3);
  api.showRuns([RUN]);
  await release("d0");
  await finish(api, 1);
  waiting.clear();
  analysts.started[0].crash();
  await release("d1", "d2");
  await finish(api, 3);
  expect(analysts.alive()).toEqual([analysts.started[1]]);
});

it("stops a run whose scoring throws, says why, and can go on", async () => {
  const fault = vi.fn().mockRejectedValueOnce(new Error("Out of order."));
  const analysis = changed((real) => ({ score: async (...args) => (await fault()) ?? real.score(...args) }));
  const { api, openMany } = openSession({ analysis });
  await openMany(3);
  api.showRuns([RUN]);
  await until(() => expect(api.runSince(RUN, 0)).toMatchObject({ stopped: true, failure: { en: "Out of order." } }));
  api.setStopped(RUN, false);
  await finish(api, 3);
});

it("lets go of all but the last two runs that nothing shows, and of a closed corpus's", async () => {
  const { api, openMany, events } = openSession();
  const runs = [runOf(), runOf("default", "text"), runOf("paper"), runOf("paper", "text")];
  await openMany(1);
  for (const run of runs) {
    api.showRuns([run]);
    await finish(api, 1, run);
  }
  expect(runs.map((run) => reached(api, run).length)).toEqual([0, 1, 1, 1]);
  expect(events).toContainEqual({ kind: "run dropped", run: runs[0] });
  await api.close(1);
  expect(runs.flatMap((run) => reached(api, run))).toEqual([]);
});
