/** Only Chromium has these. */
interface Hints {
  readonly connection?: { readonly saveData?: boolean; readonly type?: string };
}

/** Whether a large download should be asked for first. A touch screen stands for a phone, which may not tell its connection. */
export function isMetered(): boolean {
  const { saveData, type } = (navigator as Hints).connection ?? {};
  return saveData === true || type === "cellular" || matchMedia("(pointer: coarse)").matches;
}
