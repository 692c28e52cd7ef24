import { expect, test } from "vitest";
import { Layout } from "../edits/layout.ts";
import { at, desk, fileOf, STORY, story } from "../edits/testing/story.ts";
import { correctionsOf } from "./corrections.ts";
import { acceptedIn, acceptProposals, proposalsOf, rejectionOf } from "./proposals.ts";

test("accepting a sentence spares what was typed or rejected, and records what was the model's", async () => {
  const { ledger, perform } = await desk(fileOf(STORY.replace(/<rel .*\/>/g, "")));
  const open = () => proposalsOf(ledger.standing("story"), story).filter(({ sentence }) => sentence === 1);
  expect(open().map(({ label }) => label)).toEqual(["=", "ガ", "ヲ"]);
  perform({ remark: rejectionOf(new Layout(story).holding("phrase", open()[0].at).span, "=") });
  perform({ actions: [{ kind: "fill", at: at("読んだ"), label: "ガ", target: "著者" }] });
  perform(acceptProposals("story", open()));
  expect(open()).toEqual([]);
  expect(correctionsOf(ledger)).toMatchObject([
    { change: { role: "ガ" }, origin: "typed" },
    { change: { role: "ヲ", after: [{ target: { text: "本" } }] }, origin: "suggestion" },
  ]);
});

test("a role stays the model's through a split, until it is typed over, and again once that is undone", async () => {
  const { ledger, perform, commit } = await desk();
  const fill = (target: string) => [{ kind: "fill", at: at("読んだ"), label: "ガ", target }] as const;
  const accepted = [{ at: at("読んだ"), role: "ガ" }];
  perform({ origin: "suggestion", actions: fill("不特定:物") });
  perform({ actions: [{ kind: "split", unit: "phrase", at: at("読んだ") + 3 }] });
  expect(acceptedIn(ledger, "story")).toEqual(accepted);
  perform({ actions: fill("不特定:人") });
  expect(acceptedIn(ledger, "story")).toEqual([]);
  commit(ledger.undo());
  expect(acceptedIn(ledger, "story")).toEqual(accepted);
});
