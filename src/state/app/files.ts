/** A file that came in a folder is named by its path, which would otherwise be lost on the way to the worker. */
const named = (file: File, path: string) => (path.includes("/") ? new File([file], path) : file);

function choose(kind: "multiple" | "webkitdirectory", take: (files: readonly File[]) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input[kind] = true;
  input.addEventListener("change", () =>
    take(Array.from(input.files ?? [], (file) => named(file, file.webkitRelativePath))),
  );
  input.click();
}

export const chooseFiles = (take: (files: readonly File[]) => void) => choose("multiple", take);
export const chooseFolder = (take: (files: readonly File[]) => void) => choose("webkitdirectory", take);

/** Must be called while the drop is being handled, after which the browser empties the transfer. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const dropped = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesUnder(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(dropped)).flat();
}

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [named(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextBatch = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  const files: File[][] = [];
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    files.push(...(await Promise.all(batch.filter(({ name }) => name !== ".git").map(filesUnder))));
  }
  return files.flat();
}

/** Files chosen together are read in order of name, and go by the first's, or by its folder's. */
export function bundleOf(chosen: readonly File[]) {
  const files = chosen.toSorted((a, b) => a.name.localeCompare(b.name));
  const [first, ...others] = new Set(files.map(({ name }) => name.split("/")[0]));
  return { files, name: others.length === 0 ? first : `${first} +${others.length}` };
}
