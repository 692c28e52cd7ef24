import { unpackTar } from "modern-tar";
import { messageOf } from "../../errors.ts";
import type { GivenFile } from "../bytes.ts";
import { cutShort, damaged } from "./damage.ts";

/** A tar's files, by their paths in it. Links are left out. */
export async function tarMembers(file: string, archive: Uint8Array): Promise<GivenFile[]> {
  const entries = await unpackTar(archive, { strict: true }).catch((error) => {
    throw (messageOf(error).includes("truncated") ? cutShort : damaged)(file);
  });
  return entries
    .filter(({ header }) => header.type === "file")
    .map(({ header, data = new Uint8Array() }) => ({
      name: header.name.replace(/^\.\//, ""),
      size: data.length,
      bytes: [data],
    }));
}
