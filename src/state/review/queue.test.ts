import "../app/testing/browser.ts";
import { QueryObserver, skipToken } from "@tanstack/react-query";
import { expect, it, onTestFinished } from "vitest";
import { queryClient } from "../app/queries.ts";
import { openPage, until } from "../app/testing/page.ts";
import { worker } from "../app/worker.ts";
import { modelRunId, presentCorpus } from "../corpora/corpora.ts";
import { perform } from "../editing/edits.ts";
import { useRoute } from "../route/navigation.ts";
import { runQuery } from "../runs/runs.ts";
import { pageQuery } from "./queue.ts";
import { choicesFor } from "./verdicts.ts";

it("lists the doubts again after a verdict, and after a correction once that is scored", async () => {
  await openPage("#/review");
  const id = modelRunId(presentCorpus(), useRoute.getState());
  onTestFinished(new QueryObserver(queryClient, runQuery(id)).subscribe(() => {}));
  await worker.showRuns([id]);
  const query = () => pageQuery(presentCorpus(), useRoute.getState(), id);
  const rule = (row, verdict: string) =>
    perform(presentCorpus(), choicesFor(row).find((choice) => choice.verdict === verdict).request);

  await until(() => expect(query().queryFn).not.toBe(skipToken));
  const { rows, matches } = await queryClient.query(query());

  await rule(rows[0], "model is wrong");
  expect(query().queryFn).not.toBe(skipToken);
  expect((await queryClient.query(query())).matches).toBe(matches - 1);

  await rule(rows[1], "gold is wrong");
  expect(query().queryFn).toBe(skipToken);
  await until(() => expect(query().queryFn).not.toBe(skipToken));
});
