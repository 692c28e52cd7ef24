import { fileURLToPath } from "node:url";
import { openEncoder } from "../../node/encoder.ts";
import { siteFiles } from "../../node/shipped.ts";

/** It has the real encoder's files and shapes, and stands in for it in every test. */
export const TINY_ENCODER = fileURLToPath(new URL("../encoder/testing/tiny", import.meta.url));

export const openTinyEncoder = () => openEncoder(siteFiles(TINY_ENCODER));
