/** A name and a colon, perhaps after a time: [01:23] 田中：. The colons of 12:30, a URL and :) are no label's. */
const LABEL =
  /^\s{0,8}(?:\[?\d[\d:.]{2,11}\]?\s)?(?=\p{L})([\p{L}\p{N}・_-]{1,12}(?:\s[\p{L}\p{N}]{1,8})?)\s?(?:：|:(?![/()]|(?<=\d:)\d))\s*/u;

/** 理由は二つ：… opens with a clause, and not with a name. */
const CLAUSE = /[^ぁ-ゖ][はがを]/;

/** A line that opens a turn: who speaks, and what they say. */
export function turnOf(line: string): { speaker: string; said: string } | undefined {
  const [label, name] = LABEL.exec(line) ?? [];
  if (!label || CLAUSE.test(name)) return undefined;
  return { speaker: name.replace(/\s/, " "), said: line.slice(label.length) };
}

/** A list such as 日時：… 場所：… has labels too, but none comes again and no sentence follows. */
export function isTranscript(sample: readonly string[]): boolean {
  const lines = sample.filter((text) => text.trim() !== "");
  const turns = lines.flatMap((text) => turnOf(text) ?? []);
  if (turns.length === 0 || turns.length < lines.length / 3) return false;
  const recurs = new Set(turns.map(({ speaker }) => speaker)).size < turns.length;
  return recurs || (turns.length > lines.length / 2 && turns.every(({ said }) => /[。｡！？!?」]\s*$/.test(said)));
}
