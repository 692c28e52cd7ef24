import "./testing/browser.ts";
import { expect, it, onTestFinished } from "vitest";
import { InputError } from "../../core/errors.ts";
import { failureOf, STORAGE_FAILURES, StorageError } from "../../storage/failure.ts";
import { connect, WorkerStopped } from "../../worker/connect.ts";
import { inProcess } from "../../worker/testing/threads.ts";
import { failureText } from "./failures.ts";
import { usePreferences } from "./preferences.ts";

/** A worker's worker throws it, as an analysis worker does behind the session worker. */
function throughTwoWorkers(error: Error) {
  const workerThat = (fail) =>
    connect(
      inProcess(() => ({ fail })),
      undefined,
    ).api;
  const inner = workerThat(() => Promise.reject(error));
  return workerThat(() => inner.fail())
    .fail()
    .catch((arrived) => arrived);
}

it.each([
  [new InputError({ en: "It is empty.", ja: "空です。" }, { file: "a.knp", line: 2 }), "a.knp:2: 空です。"],
  [new StorageError("full"), STORAGE_FAILURES.full.ja],
  [new WorkerStopped(true), "バックグラウンドの処理が予期せず停止しました。"],
  [new RangeError("Out of range."), "Out of range."],
])("tells of a worker's %s in the page's language", async (error, japanese) => {
  onTestFinished(() => usePreferences.setState(usePreferences.getInitialState()));
  const arrived = await throughTwoWorkers(error);
  const told = ["en", "ja"].map((language) => {
    usePreferences.setState({ language });
    return failureText(arrived);
  });
  expect(told).toEqual([error.message, japanese]);
  expect(failureOf(arrived)).toBe(failureOf(error));
});
