import { gzipSync, strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { openCorpus } from "../formats/open.ts";
import { Corpus, importFiles } from "./corpus.ts";
import { STORY, story } from "./testing/story.ts";

test("importing gives every file a safe path of its own, and parses plain text into KNP", async () => {
  const knp = strToU8(STORY);
  const chosen = [
    { name: "all.zip", bytes: [zipSync({ "knp/a/story.knp": knp, "knp/../../up.knp": knp })] },
    { name: "story.knp.gz", bytes: [gzipSync(knp)] },
    { name: "story.txt", bytes: [strToU8("株式会社の花子が本を買った。彼女はすぐ読んだ。")] },
  ];
  const opened = await openCorpus(chosen.map((file) => ({ ...file, size: file.bytes[0].length })));
  const files = await importFiles(opened.files, () => story);
  expect(files.map(({ path }) => path)).toEqual(["knp/up.knp", "knp/a/story.knp", "story.knp", "story (2).knp"]);
  expect(files[2].bytes).toEqual(knp);
  const { documents } = await new Corpus(files).readAll();
  expect(documents.get("story (4)")?.document).toEqual(story);
});
