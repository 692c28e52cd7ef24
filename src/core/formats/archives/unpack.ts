import { sum } from "d3-array";
import { InputError } from "../../errors.ts";
import { type GivenFile, gather, type NamedBytes, peek } from "../bytes.ts";
import { LIMITS, megabytes, overLimit } from "../limits.ts";
import { refuseUnreadZip } from "../unread.ts";
import { gunzipped } from "./gzip.ts";
import { NO_CORPUS, type Selection, selectFiles } from "./select.ts";

const TAR_MARK = { at: 257, text: "ustar" };

/** What a zip, a tar or a gzip holds, or else the file itself. An archive's members are named as if it were a folder. */
export async function contentsOf({ name, bytes }: NamedBytes, withText = false): Promise<Selection<NamedBytes>> {
  const { head, all } = await peek(gunzipped(name, bytes), TAR_MARK.at + TAR_MARK.text.length);
  const has = (at: number, text: string) => [...text].every((letter, i) => head[at + i] === letter.charCodeAt(0));
  // The two readers are loaded when needed, since most visits open no archive.
  if (has(0, "PK\x03\x04") || has(0, "PK\x05\x06")) {
    const { zipMembers } = await import("./zip.ts");
    const members = await zipMembers(name, await gather(name, all, LIMITS.file));
    refuseUnreadZip(
      name,
      members.map((member) => member.name),
    );
    return selectMembers(name, members, withText);
  }
  if (has(TAR_MARK.at, TAR_MARK.text)) {
    const { tarMembers } = await import("./tar.ts");
    return selectMembers(name, await tarMembers(name, await gather(name, all, LIMITS.unpacked)), withText);
  }
  return { corpus: [{ name, bytes: all }], idLists: [], passedOver: [], texts: [] };
}

function selectMembers(file: string, members: readonly GivenFile[], withText: boolean): Selection<NamedBytes> {
  const { corpus, idLists, passedOver, texts } = selectFiles(members, withText);
  if (corpus.length === 0) throw new InputError(NO_CORPUS, { file });
  const size = sum([...corpus, ...idLists], (member) => member.size);
  if (size > LIMITS.unpacked) {
    const limit = overLimit(LIMITS.unpacked);
    const en = `This archive unpacks to ${megabytes(size)}, ${limit.en}`;
    throw new InputError({ en, ja: `展開すると ${megabytes(size)} になり、${limit.ja}` }, { file });
  }
  const opened = ({ name, bytes }: NamedBytes) => ({
    name: `${file}/${name}`,
    bytes: gunzipped(`${file}/${name}`, bytes),
  });
  return {
    corpus: corpus.map(opened),
    idLists: idLists.map(opened),
    passedOver: passedOver.map(opened),
    texts: texts.map(opened),
  };
}
