import * as v from "valibot";
import { freeName } from "../core/edits/corpus.ts";
import { same } from "../core/edits/edit.ts";
import { EXPERIMENT } from "../core/experiment/stored.ts";
import type { ReadTransaction, WriteTransaction } from "./database.ts";

const setting = <Kind extends string, Value extends v.GenericSchema>(kind: Kind, value: Value) =>
  v.object({ kind: v.literal(kind), name: v.string(), corpus: v.optional(v.string()), value });

/** A small piece of a user's work. Each is stored alone, so that no tab overwrites what another has kept. */
export const SETTING = v.variant("kind", [
  setting("filter", v.record(v.string(), v.optional(v.string()))),
  /** Slots hold a tag's name, which never changes. Its title is what is shown. */
  setting("tag", v.object({ title: v.string(), created: v.number() })),
  /** Named by its history. It belongs to a corpus, and is deleted with it. */
  setting("experiment", EXPERIMENT),
]);
export type Setting = v.InferOutput<typeof SETTING>;
export type SettingId = Omit<Setting, "value">;

export const settingKey = ({ corpus = "", kind, name }: SettingId): [string, string, string] => [corpus, kind, name];

/** One that is damaged is left out, so that it cannot keep the rest from opening. */
export const readSettings = async (tx: ReadTransaction) =>
  (await tx.objectStore("settings").getAll()).filter((stored): stored is Setting => v.is(SETTING, stored));

/** Replaces nothing. `corpusIds` gives the new id of each corpus that came with these. */
export async function addSettings(
  tx: WriteTransaction,
  settings: readonly Setting[],
  corpusIds: ReadonlyMap<string | undefined, string> = new Map(),
): Promise<void> {
  const present = await readSettings(tx);
  for (const given of settings) {
    const added = { ...given, corpus: corpusIds.get(given.corpus) ?? given.corpus };
    const siblings = present.filter(({ kind, corpus }) => kind === added.kind && corpus === added.corpus);
    const isThere = ({ name, value }: Setting) =>
      added.kind === "filter" ? name.startsWith(added.name) && same(value, added.value) : name === added.name;
    if (siblings.some(isThere)) continue;
    added.name = freeName(added.name, new Set(siblings.map(({ name }) => name)));
    present.push(added);
    await tx.objectStore("settings").put(added, settingKey(added));
  }
}
