import { proxy } from "comlink";
import { create } from "zustand";
import { SITE_ROOT, worker } from "../worker/client.ts";
import { corpusRoute, nextSerial, receive, showCorpus } from "./corpora.ts";
import { messageOf } from "./loading.ts";
import { visit } from "./navigation.ts";

interface Opening {
  readonly opening?: { readonly serial: number; readonly file: string; readonly documents: number };
  /** Why the last of the user's files did not open. */
  readonly failure?: string;
}

export const useOpening = create<Opening>(() => ({}));

/** Files chosen together are read in order of name, and go by the first's. */
export function bundleOf(chosen: readonly File[]) {
  const files = chosen.toSorted((a, b) => a.name.localeCompare(b.name));
  return { files, name: files.length === 1 ? files[0].name : `${files[0].name} +${files.length - 1}` };
}

export async function openFiles(chosen: readonly File[]): Promise<void> {
  if (chosen.length === 0) return;
  const { name: file, files } = bundleOf(chosen);
  const serial = nextSerial();
  const wanted = () => useOpening.getState().opening?.serial === serial;
  const goOn = (documents: number) => {
    if (wanted()) useOpening.setState({ opening: { serial, file, documents } });
    return wanted();
  };
  useOpening.setState({ opening: { serial, file, documents: 0 }, failure: undefined });
  visit(corpusRoute());
  try {
    const corpus = receive(serial, await worker.openFiles(serial, file, files, SITE_ROOT, proxy(goOn)));
    if (wanted()) showCorpus(corpus.file);
  } catch (error) {
    if (wanted()) useOpening.setState({ failure: messageOf(error) });
  }
  if (wanted()) stopOpening();
}

export const stopOpening = () => useOpening.setState({ opening: undefined });
export const dismissFailure = () => useOpening.setState({ failure: undefined });

export function chooseFiles(take: (files: readonly File[]) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.addEventListener("change", () => take([...(input.files ?? [])]));
  input.click();
}
