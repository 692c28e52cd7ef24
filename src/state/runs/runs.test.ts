import "../app/testing/browser.ts";
import { QueryObserver } from "@tanstack/react-query";
import { expect, it, onTestFinished } from "vitest";
import { queryClient } from "../app/queries.ts";
import { openPage, until } from "../app/testing/page.ts";
import { worker } from "../app/worker.ts";
import { closeCorpus, modelRunId, presentCorpus } from "../corpora/corpora.ts";
import { perform } from "../editing/edits.ts";
import { useRoute } from "../route/navigation.ts";
import { runOf, runQuery, summaryOf } from "./runs.ts";

it("follows a run to its end, through an edit, and forgets it with its corpus", async () => {
  await openPage("#/corpus");
  const corpus = presentCorpus();
  const id = modelRunId(corpus, useRoute.getState());
  onTestFinished(new QueryObserver(queryClient, runQuery(id)).subscribe(() => {}));
  await worker.showRuns([id]);
  await until(() => expect(runOf(id).results.size).toBe(corpus.documents.length));
  const before = runOf(id);

  const actions = [{ kind: "fill", at: 0, label: "ニ", target: "読者" }];
  await perform(corpus, { document: corpus.documents[0].id, origin: "typed", actions });
  await until(() => expect(runOf(id).results.get(0).revision).toBe(1));
  expect(summaryOf(runOf(id)).uncorrected).toBe(summaryOf(before).f1);
  // The other documents' results were not sent again.
  expect(runOf(id).results.get(1)).toBe(before.results.get(1));

  await closeCorpus(corpus.serial);
  expect(runOf(id).results.size).toBe(0);
});
