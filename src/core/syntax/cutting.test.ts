import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { constants, gunzipSync } from "node:zlib";
import { cumsum } from "d3-array";
import { describe, expect, it } from "vitest";
import { sentenceText } from "../document/document.ts";
import { parsed } from "../formats/testing/files.ts";
import { splitSentences } from "./sentences.ts";

const data = process.env.DAREGA_DATA ?? "";
if (!data) console.warn("DAREGA_DATA is unset, so sentence cutting is not measured on real text.");

const openingOf = (path: string) =>
  gunzipSync(readFileSync(path).subarray(0, 150_000), { finishFlush: constants.Z_SYNC_FLUSH }).toString();

/** A closing bracket, a mark, an emoji, or a particle that opens no sentence. */
const BAD_START = /^\s*(?:[」』）)｣”、。！？を\p{Emoji_Presentation}]|(?:と|って)[言云思聞]|[（(]笑)/u;
/** A full stop with a word after it, once all that is in brackets has gone. */
const hasInnerStop = (sentence: string) =>
  /\p{L}。[\p{sc=Han}\p{sc=Katakana}]/u.test(
    sentence.replace(/[「『（(［[【〈《〔“｢"〝].*[」』）)］\]】〉》〕”｣"〟]/, ""),
  );

describe.skipIf(!data)("sentence cutting", () => {
  it.each(data ? readdirSync(join(data, "raw-text")).filter((name) => name.endsWith(".gz")) : [])(
    "leaves under 2 in 1,000 sentences of %s that look miscut",
    (name) => {
      const lines = openingOf(join(data, "raw-text", name)).split("\n");
      const cut = lines.map(splitSentences);
      const miscut = cut.flatMap((own) =>
        own.filter((text, i) => (i > 0 && BAD_START.test(text)) || hasInnerStop(text)),
      );
      expect(cut.flat().length).toBeGreaterThan(1000);
      expect(miscut.length / cut.flat().length).toBeLessThan(0.002);
    },
  );

  it("finds KWDLC's sentences again, when each document is one line", async () => {
    const entries = await parsed(gunzipSync(readFileSync(join(data, "corpora/kwdlc-dev.knp.gz"))));
    const innerEnds = (texts: string[]) => [...cumsum(texts.slice(0, -1), ({ length }) => length)];
    let [gold, found, right] = [0, 0, 0];
    for (const { document } of entries) {
      const texts = document.sentences.filter(({ parenthesis }) => !parenthesis).map(sentenceText);
      const [theirs, ours] = [texts, splitSentences(texts.join(""))].map(innerEnds);
      gold += theirs.length;
      found += ours.length;
      right += ours.filter((end) => theirs.includes(end)).length;
    }
    expect(right / found).toBeGreaterThan(0.99);
    expect(right / gold).toBeGreaterThan(0.99);
  });
});
