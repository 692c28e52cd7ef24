import { createReadStream } from "node:fs";
import type { Doc } from "../core/document/document.ts";
import { InputError, locate } from "../core/errors.ts";
import { type FileGroup, groupSentenceFiles } from "../core/formats/archives/sentence-files.ts";
import type { NamedBytes } from "../core/formats/bytes.ts";
import type { TextEncoding } from "../core/formats/encoding.ts";
import { readIdList } from "../core/formats/ids.ts";
import type { TextChoices } from "../core/formats/plain-text/choices.ts";
import type { Entry, ParsedEntry, TextEntry } from "../core/formats/read.ts";
import { Repeats } from "../core/formats/repeats.ts";
import { entriesOf, listFiles, type OnTexts, openFiles } from "../node/files.ts";
import { complain, describeError, listIds } from "./output.ts";

export interface InputOptions extends Partial<TextChoices> {
  /** A file that lists the ids of the documents to keep. */
  readonly ids?: string;
  readonly encoding?: TextEncoding;
  /** Show every warning, and not only the first few. */
  readonly warnings?: boolean;
}

export const WARNINGS_SHOWN = 5;

const onTexts: OnTexts = (file, count) =>
  console.error(
    locate({ file }, `note: Text files passed over for the annotated ones: ${count}. Name them to read them too.`),
  );

/** What was assumed of a text file, or might have been, and the flag that decides it. */
const notesOn = ({ choices, looksWrapped }: TextEntry, { aozora, speakers, joinLines }: InputOptions) => [
  ...(choices?.aozora && !aozora ? ["Aozora Bunko's ruby and notes are set aside. --no-aozora keeps them."] : []),
  ...(choices?.speakers && !speakers ? ["Names before a colon are read as speakers. --no-speakers keeps them."] : []),
  ...(looksWrapped && !joinLines ? ["Lines seem to break inside sentences. --join-lines joins them."] : []),
];

/**
 * The inputs' documents, one at a time. A bad file does not stop the rest, but the last one's error is thrown at the
 * end, so that no score or model comes from part of a corpus. Other errors and warnings go to standard error.
 */
export async function* readInputs(inputs: readonly string[], options: InputOptions = {}): AsyncGenerator<Entry> {
  const { ids, encoding } = options;
  const wanted = ids === undefined ? undefined : new Set(await readIdList(ids, createReadStream(ids)));
  const shown = options.warnings ? Infinity : WARNINGS_SHOWN;
  let failure: unknown;
  let warnings = 0;
  const kept = new Set<string>();

  async function* past<T>(read: () => AsyncIterable<T>): AsyncGenerator<T> {
    try {
      yield* read();
    } catch (error) {
      if (describeError(error) === undefined) throw error;
      if (failure) complain(failure);
      failure = error;
    }
  }
  async function* entriesIn(file: FileGroup<NamedBytes>) {
    let isEmpty = true;
    for await (const entry of entriesOf(file, { encoding, text: options })) {
      if (isEmpty && entry.format === "text")
        for (const note of notesOn(entry, options)) console.error(locate({ file: file.name }, `note: ${note}`));
      isEmpty = false;
      yield entry;
    }
    if (isEmpty) console.error(locate({ file: file.name }, "warning: This file is empty."));
  }
  async function* files() {
    const paths: { name: string }[] = [];
    for (const input of inputs.length > 0 ? inputs : ["-"]) {
      const listed = past(async function* () {
        yield* await listFiles([input], onTexts);
      });
      for await (const name of listed) paths.push({ name });
    }
    for (const { parts } of groupSentenceFiles(paths)) {
      const names = parts.map(({ name }) => name);
      yield* past(() => openFiles(names, { onTexts }));
    }
  }

  for await (const file of files()) {
    for await (const entry of past(() => entriesIn(file))) {
      if (wanted && !wanted.has(entry.id)) continue;
      for (const warning of entry.warnings) {
        if (++warnings <= shown) console.error(locate(warning, `warning: ${warning.message}`));
      }
      if (wanted) kept.add(entry.id);
      yield entry;
    }
  }
  if (warnings > shown) console.error(`… and ${warnings - shown} more. --warnings shows them all.`);
  if (failure) throw failure;
  if (ids !== undefined && kept.size === 0) throw new InputError("None of these ids is in the input.", { file: ids });
  listIds(
    [...(wanted ?? [])].filter((id) => !kept.has(id)),
    `of the ids in ${ids} are not in the input`,
  );
}

/** For commands that need gold, which a draft is not. */
export async function* readAnnotated(
  inputs: readonly string[],
  options: InputOptions = {},
): AsyncGenerator<ParsedEntry> {
  const repeats = new Repeats();
  const drafts: string[] = [];
  for await (const entry of readInputs(inputs, options)) {
    if (entry.format === "text") throw notAnnotated(entry);
    repeats.add(entry);
    if (entry.document.status === "draft") drafts.push(entry.id);
    else yield entry;
  }
  listIds(drafts, "documents are unfinished drafts, and are left out");
  listIds(
    repeats.entries.map(({ id, place }) => `${id} (${place.file})`),
    "documents repeat an earlier one, and are counted again",
  );
}

export async function readTrainingData(inputs: readonly string[], options: InputOptions): Promise<Doc[]> {
  const documents: Doc[] = [];
  for await (const { document } of readAnnotated(inputs, options)) documents.push(document);
  const isAnnotated = documents.some(({ sentences }) =>
    sentences.some(({ phrases }) => phrases.some(({ relations }) => relations.length > 0)),
  );
  if (!isAnnotated) throw new InputError("The input has no arguments to learn from.");
  return documents;
}

export const notAnnotated = ({ isTokenized, place }: TextEntry) =>
  new InputError(
    `This ${isTokenized ? "has no dependencies" : "is plain text"}, and an annotated corpus is needed.`,
    place,
  );
