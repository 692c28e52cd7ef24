import { type Doc, documentText, phraseText } from "../../document/document.ts";
import { targetText } from "../../document/relation.ts";
import { Corpus, type OriginalFile } from "../corpus.ts";
import { Ledger, type NewTransaction, type Request } from "../ledger.ts";

/** 株式会社の花子が本を買った。彼女はすぐ読んだ。 */
export const STORY = `# S-ID:story-1 MEMO:
* 1D
+ 1D
株式 かぶしき 株式 名詞 6 普通名詞 1 * 0 * 0 NIL
会社 かいしゃ 会社 名詞 6 普通名詞 1 * 0 * 0 NIL
の の の 助詞 9 接続助詞 3 * 0 * 0 NIL
* 3D
+ 3D <rel type="ノ" target="株式会社" sid="story-1" id="0"/><NE:PERSON:花子>
花子 はなこ 花子 名詞 6 人名 5 * 0 * 0 "人名:日本:名"
が が が 助詞 9 格助詞 1 * 0 * 0 NIL
* 3D
+ 3D
本 ほん 本 名詞 6 普通名詞 1 * 0 * 0 NIL
を を を 助詞 9 格助詞 1 * 0 * 0 NIL
* -1D
+ -1D <rel type="ガ" target="花子" sid="story-1" id="1"/><rel type="ヲ" target="本" sid="story-1" id="2"/><rel type="カラ" target="株式" sid="story-1" id="0"/>
買った かった 買う 動詞 2 * 0 子音動詞ワ行 12 タ形 10 NIL
。 。 。 特殊 1 句点 1 * 0 * 0 NIL
EOS
# S-ID:story-2 MEMO:
* 2D
+ 2D <rel type="=" target="花子" sid="story-1" id="1"/>
彼女 かのじょ 彼女 名詞 6 普通名詞 1 * 0 * 0 NIL
は は は 助詞 9 副助詞 2 * 0 * 0 NIL
* 2D
+ 2D
すぐ すぐ すぐ 副詞 8 * 0 * 0 * 0 NIL
* -1D
+ -1D <rel type="ガ" target="彼女" sid="story-2" id="0"/><rel type="ヲ" target="本" sid="story-1" id="2"/>
読んだ よんだ 読む 動詞 2 * 0 子音動詞マ行 9 タ形 10 NIL
。 。 。 特殊 1 句点 1 * 0 * 0 NIL
EOS
`;

export const fileOf = (text: string, path = "story.knp"): OriginalFile => ({
  path,
  bytes: new TextEncoder().encode(text),
  encoding: "utf-8",
});

export async function read(text: string): Promise<Doc> {
  const [{ document }] = (await new Corpus([fileOf(text)]).readAll()).documents.values();
  return document;
}

export const story = await read(STORY);

/** Where some words of the story start. */
export function at(words: string): number {
  const found = documentText(story).indexOf(words);
  if (found < 0) throw new Error(`The story has no ${words}.`);
  return found;
}

/** One line for each phrase, without ids: `*読んだ。 → - D ガ:彼女@彼女は`. A star marks the start of a bunsetsu. */
export function summary(doc: Doc): string[] {
  const all = doc.sentences.flatMap(({ phrases }) => phrases);
  const text = (id: number | null) => phraseText(all.find((phrase) => phrase.id === id) ?? { morphemes: [] }) || "-";
  return doc.sentences.flatMap(({ phrases, bunsetsu }) =>
    phrases.map(({ id, head, link, relations }) => {
      const tags = relations.map(({ label, mode = "", target }) => {
        return `${mode}${label}:${targetText(target)}${target.kind === "phrase" ? `@${text(target.phrase)}` : ""}`;
      });
      const star = bunsetsu.some(({ start }) => start === id) ? "*" : "";
      return [star + text(id), "→", text(head), link, ...tags].join(" ");
    }),
  );
}

/** A corpus with a ledger, and no storage. */
export async function desk(...files: OriginalFile[]) {
  const corpus = await new Corpus(files.length > 0 ? files : [fileOf(STORY)]).readAll();
  const ledger = new Ledger((name) => corpus.documents.get(name)?.document);
  const commit = (proposal: NewTransaction) => {
    const transaction = { ...proposal, id: `${ledger.log.length}`, time: 0 };
    ledger.append(transaction);
    return transaction;
  };
  const perform = (request: Partial<Request>) =>
    commit(ledger.perform({ document: "story", origin: "typed", ...request }));
  return { corpus, ledger, commit, perform };
}
