type Press = Pick<KeyboardEvent, "key" | "code" | "shiftKey"> & Partial<Pick<KeyboardEvent, "ctrlKey" | "metaKey">>;

/** Plain, then shifted where Japanese and US keyboards agree. */
const SYMBOLS: Partial<Record<string, string>> = { Slash: "/?", Comma: ",<", Period: ".>", Minus: "-" };

/**
 * Names a key press as the command table does: J, Shift+J, ?, ArrowDown, Ctrl+Z (also for ⌘Z). An input method
 * reports its keys as "Process", as kana or in full width, and then the key's place on the keyboard decides.
 */
export function chordOf({ key: reported, code, shiftKey, ctrlKey, metaKey }: Press): string {
  const key = reported.normalize("NFKC");
  const legible = /^[ -~]+$/.test(key) && key !== "Process" && key !== "Unidentified";
  const name = legible ? key : (SYMBOLS[code]?.[Number(shiftKey)] ?? code.replace(/^Key|^Digit/, ""));
  const isSymbol = /^[^a-z]$/i.test(name);
  const bare = name.length === 1 ? name.toUpperCase() : name;
  return [(ctrlKey || metaKey) && "Ctrl", shiftKey && !isSymbol && "Shift", bare].filter(Boolean).join("+");
}
