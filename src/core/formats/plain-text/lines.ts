import { sentenceIdOf } from "../ids.ts";
import type { Line } from "../lines.ts";
import { bodyFinder, isAozoraHeading, withoutMarkup } from "./aozora.ts";
import type { TextChoices } from "./choices.ts";
import { turnOf } from "./turns.ts";

/** A line of plain text, and its part in the text. */
export interface TextLine extends Line {
  /** An `end` line, such as KWJA's EOD or a heading, ends a document and is not read. */
  readonly kind: "prose" | "id" | "blank" | "end" | "skipped";
  /** The words of `prose` without label or markup, or the S-ID of `id`. */
  readonly content: string;
  readonly speaker?: string;
  readonly opensTurn?: boolean;
}

/** # 序, 第三章　旅立ち, 【第1回】 or a number alone. */
const HEADING =
  /^(?:#{1,6}\s.*|[【\s]*第[\d０-９〇一二三四五六七八九十百]+[章節話部回幕](?:[】\s][^。]{0,40})?|[\d０-９〇一二三四五六七八九十]{1,3})$/;

/** Reads each line of one file in turn. `sample` is its first lines. */
export function lineReader(choices: TextChoices, sample: readonly string[]): (line: Line) => TextLine {
  const isBody = choices.aozora ? bodyFinder(sample) : () => true;
  let speaker: string | undefined;

  function read(text: string): Omit<TextLine, keyof Line> {
    const unread = (kind: TextLine["kind"]) => ({ kind, content: "" });
    const id = sentenceIdOf(text);
    if (id !== undefined) return { kind: "id", content: id };
    if (!isBody(text)) return unread("skipped");
    if (text.trim() === "") return unread("blank");
    if (text.trim() === "EOD") return unread("end");

    const printed = choices.aozora ? withoutMarkup(text) : text.replace(/(?<![ \t])[ \t]+$/, "");
    const isMarkedHeading = choices.aozora && isAozoraHeading(text);
    if (choices.documentEnd === "heading" && (isMarkedHeading || HEADING.test(printed.trim()))) return unread("end");
    const turn = choices.speakers ? turnOf(printed) : undefined;
    speaker = turn?.speaker ?? speaker;
    const content = turn?.said ?? printed;
    if (isMarkedHeading || content === "") return unread("skipped");
    return { kind: "prose", content, speaker, opensTurn: turn !== undefined };
  }
  return (line) => ({ ...line, ...read(line.text) });
}
