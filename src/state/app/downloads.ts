/** Hands the browser a file to download. */
export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** What downloads are named after: `dev` for dev.knp.gz. */
export const downloadStem = (file: string) => file.split(".")[0] || "sample";
