import { InputError, type Wording } from "../errors.ts";

// Files that Darega does not read, but can name. Analysing one as prose would give answers that look real.

const REPACK = { en: "Unpack it, or pack it as .zip or .tar.gz.", ja: "展開するか、.zip か .tar.gz にしてください。" };
const SAVE_TEXT = { en: "Save its sentences as plain text.", ja: "本文をプレーンテキストとして保存してください。" };
const USE_KNP = { en: "Write it with --to knp instead.", ja: "--to knp で出力したものを開いてください。" };
const USE_AS_RUN = {
  en: "To score it, import it as a run on the Errors screen, or give it to eval --system. To open it, write it with --to knp.",
  ja: "採点するには誤り分析の画面で解析結果として読み込むか、eval --system に渡してください。開くには --to knp で出力してください。",
};
const USE_TAB = { en: "Run it with -tab.", ja: "-tab を付けた出力を開いてください。" };
const USE_LATTICE = { en: "Run it with -f1.", ja: "-f1 を付けた出力を開いてください。" };

/** What shows it, its name in English and in Japanese, and the way out. */
type Kind = readonly [sign: RegExp, en: string, ja: string, advice: Wording];

/** By the first bytes, in hexadecimal. */
const BINARY: readonly Kind[] = [
  [/^425a683[1-9]314159/, "a bzip2 file", "bzip2 ファイル", REPACK],
  [/^fd377a585a/, "an xz file", "xz ファイル", REPACK],
  [/^28b52ffd/, "a Zstandard file", "Zstandard ファイル", REPACK],
  [/^377abcaf/, "a 7z archive", "7z アーカイブ", REPACK],
  [/^526172211a/, "a RAR archive", "RAR アーカイブ", REPACK],
  [/^.{4}2d6c68..2d/, "an LZH archive", "LZH アーカイブ", REPACK],
  [/^255044462d/, "a PDF", "PDF", SAVE_TEXT],
  [/^d0cf11e0/, "an Office document", "Office 文書", SAVE_TEXT],
];

/** By the opening text. The first that fits counts. */
const TEXTUAL: readonly Kind[] = [
  [/^\[\s*\{\s*"id":.*?"sentences":/s, "Darega's JSON output", "Darega の JSON 出力", USE_AS_RUN],
  [/^document\tsentence\t/, "Darega's TSV output", "Darega の TSV 出力", USE_AS_RUN],
  [/^ *\d+ [ │]*[┌├][─PIA] \S/m, "Darega's tree output", "Darega のツリー出力", USE_KNP],
  [/\S─*[─＜<PIA>＞][┐┤].*\n(?:.*\n){0,200}?EOS$/m, "KNP's tree output", "KNP のツリー出力", USE_TAB],
  [/\S-D[ |]*\n.*\nEOS$/m, "CaboCha's tree output", "CaboCha のツリー出力", USE_LATTICE],
  [/^(?:\[\s*)*\{\s*"[^"\n]*"\s*:|^(?:\[\s*)+"[^"\n]*"\s*[,\]]/, "JSON", "JSON", SAVE_TEXT],
  [/^\(\s*(?:\(\s*)?[A-Z][^\s()]*\s*\([A-Z]/, "a treebank in Penn brackets", "Penn 形式の句構造木", SAVE_TEXT],
  [/^<(?:!doctype html|html[\s>])/i, "HTML", "HTML", SAVE_TEXT],
  [/^<(?:\?xml |!DOCTYPE |TEI[\s>])/, "XML", "XML", SAVE_TEXT],
  [/^\{\\rtf/, "RTF", "RTF", SAVE_TEXT],
  [/^(?:[^\t\n]+(?:\t[^\t\n]*){2,}\n){3}/, "a table", "表形式のデータ", SAVE_TEXT],
];

/** By the file's name, for what has no sure sign. */
const NAMED: readonly Kind[] = [
  [/\.[ct]sv(?:\.gz)?$/i, "a table", "表形式のデータ", SAVE_TEXT],
  [/\.xml(?:\.gz)?$/i, "XML", "XML", SAVE_TEXT],
  [/\.html?(?:\.gz)?$/i, "HTML", "HTML", SAVE_TEXT],
];

/** By the members of a zip, one a line. */
const ZIPPED: readonly Kind[] = [
  [/^\[Content_Types\]\.xml$/m, "an Office document", "Office 文書", SAVE_TEXT],
  [/^META-INF\/container\.xml$/m, "an EPUB", "EPUB", SAVE_TEXT],
];

function refuse(file: string, kinds: readonly Kind[], evidence: string): void {
  const found = kinds.find(([sign]) => sign.test(evidence));
  if (!found) return;
  const [, en, ja, advice] = found;
  throw new InputError(
    {
      en: `This is ${en}, which Darega does not read. ${advice.en}`,
      ja: `この形式（${ja}）は読めません。${advice.ja}`,
    },
    { file },
  );
}

export function refuseUnreadBinary(file: string, head: Uint8Array): void {
  refuse(file, BINARY, Array.from(head.subarray(0, 8), (byte) => byte.toString(16).padStart(2, "0")).join(""));
}

const OPENING_CHARACTERS = 4000;

export function refuseUnreadText(file: string, lines: readonly string[]): void {
  refuse(file, TEXTUAL, `${lines.join("\n").trimStart()}\n`.slice(0, OPENING_CHARACTERS));
  refuse(file, NAMED, file);
}

export const refuseUnreadZip = (file: string, members: readonly string[]) => refuse(file, ZIPPED, members.join("\n"));
