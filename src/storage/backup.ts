import { strFromU8, strToU8, unzipSync, ZipPassThrough, zipSync } from "fflate";
import * as v from "valibot";
import { freeName } from "../core/edits/corpus.ts";
import { TRANSACTION } from "../core/edits/transaction.ts";
import { RECEIPT } from "../core/formats/receipt.ts";
import { StorageError } from "./failure.ts";
import { type Contents, FILE, FORMAT_VERSION, LABEL, type RunRecord, SPLITS } from "./records.ts";
import { SETTING } from "./settings.ts";

const STAMP_NAME = "darega.json";

/** All that a release may expect of a later one's backup. */
const STAMP = v.object({ format: v.literal("darega-backup"), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const CHECKSUMS = v.object({ crc32: v.record(v.string(), v.number()) });

const FILES = v.array(v.object({ ...FILE.entries, member: v.string() }));
const RUN = v.object({ ...LABEL.entries, files: v.array(v.object({ path: v.string(), member: v.string() })) });
const INDEX = v.object({
  corpora: v.array(
    v.object({
      ...LABEL.entries,
      files: FILES,
      second: FILES,
      runs: v.optional(v.array(RUN), []),
      splits: SPLITS,
      receipt: v.optional(RECEIPT),
      log: v.array(TRANSACTION),
    }),
  ),
  models: v.array(v.object({ ...LABEL.entries, member: v.string() })),
  settings: v.optional(v.array(SETTING), []),
});

/** A zip, so that the files in it can be had without Darega. */
export function writeBackup({ corpora, models, settings }: Contents, level: 0 | 3 = 3): Uint8Array {
  const members: Record<string, Uint8Array> = {};
  const put = (member: string, bytes: Uint8Array) => {
    // A run's files keep the names that they were given, which may be the same.
    const free = freeName(member, { has: (name) => Object.hasOwn(members, name) });
    members[free] = bytes;
    return free;
  };
  const putFiles = (folder: string, files: RunRecord["files"]) =>
    files.map(({ bytes, ...file }) => ({ ...file, member: put(`${folder}/${file.path}`, bytes) }));
  const index = {
    corpora: corpora.map((corpus, i) => ({
      ...corpus,
      files: putFiles(`corpora/${i}/first`, corpus.files),
      second: putFiles(`corpora/${i}/second`, corpus.second),
      runs: corpus.runs.map((run, j) => ({ ...run, files: putFiles(`corpora/${i}/runs/${j}`, run.files) })),
    })),
    models: models.map(({ bytes, ...label }, i) => ({ ...label, member: put(`models/${i}.model`, bytes) })),
    settings,
  };
  put("workspace.json", strToU8(JSON.stringify(index)));
  const crc32 = Object.fromEntries(Object.entries(members).map(([member, bytes]) => [member, checksum(bytes)]));
  const stamp = { format: "darega-backup", version: FORMAT_VERSION, crc32 };
  return zipSync({ [STAMP_NAME]: strToU8(JSON.stringify(stamp)), ...members }, { level });
}

export function readBackup(backup: Uint8Array): Contents {
  try {
    const members = unzipSync(backup);
    const stamp: unknown = JSON.parse(strFromU8(members[STAMP_NAME]));
    if (v.parse(STAMP, stamp).version > FORMAT_VERSION) throw new StorageError("newer backup");
    const { crc32 } = v.parse(CHECKSUMS, stamp);
    const take = (member: string) => {
      if (checksum(members[member]) !== crc32[member]) throw new StorageError("not a backup", member);
      return members[member];
    };
    const takeFiles = <Listed extends { member: string }>(files: readonly Listed[]) =>
      files.map(({ member, ...file }) => ({ ...file, bytes: take(member) }));
    const { corpora, models, settings } = v.parse(INDEX, JSON.parse(strFromU8(take("workspace.json"))));
    return {
      corpora: corpora.map((each) => ({
        ...each,
        files: takeFiles(each.files),
        second: takeFiles(each.second),
        runs: each.runs.map((run) => ({ ...run, files: takeFiles(run.files) })),
      })),
      models: models.map(({ member, ...label }) => ({ ...label, bytes: take(member) })),
      settings,
    };
  } catch (error) {
    throw error instanceof StorageError ? error : new StorageError("not a backup", error);
  }
}

/** fflate works out a zip's checksums when it writes, but does not look at them when it reads. */
function checksum(bytes: Uint8Array): number {
  const member = new ZipPassThrough("");
  member.ondata = () => {};
  member.push(bytes, true);
  return member.crc >>> 0;
}

/** The path of the folder, with its slash, if these files are a backup that has been unpacked, as Safari does. */
const unpackedIn = (files: readonly File[]) =>
  files.find(({ name }) => name.split("/").at(-1) === STAMP_NAME)?.name.slice(0, -STAMP_NAME.length);

/** A backup's first member is its stamp, whose name follows a zip's first 30 bytes. */
export async function isBackup(files: readonly File[]): Promise<boolean> {
  if (files.length !== 1) return unpackedIn(files) !== undefined;
  const name = files[0].slice(30, 30 + STAMP_NAME.length).text();
  return (await name.catch(() => "")) === STAMP_NAME;
}

/** The zip itself, or an unpacked one zipped again. */
export async function bytesOfBackup(files: readonly File[]): Promise<Uint8Array> {
  const bytes = async (file: File) => new Uint8Array(await file.arrayBuffer());
  const folder = unpackedIn(files);
  if (folder === undefined) return bytes(files[0]);
  const members = files.map(async (file) => [file.name.slice(folder.length), await bytes(file)] as const);
  return zipSync(Object.fromEntries(await Promise.all(members)), { level: 0 });
}
