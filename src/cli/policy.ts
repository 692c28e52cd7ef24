import { rawRoot, WAC } from "../core/formats/upstream.ts";

/** The one rule that react-aria adds to the page by itself, which sets `touch-action` on its buttons. */
const PRESSABLE_STYLE = "'sha256-38RhXrc7EdReTKsOm23ZPOCUgniTUUcjky8QOOrQx6o='";

/** The built page has this in a meta tag. `darega serve` also sends it as a header, since workers obey only headers. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  // The encoder's runtime is WebAssembly.
  "script-src 'self' 'wasm-unsafe-eval'",
  `style-src 'self' ${PRESSABLE_STYLE}`,
  // Saving a figure as PNG loads its SVG from a blob.
  "img-src 'self' blob:",
  `connect-src 'self' ${rawRoot(WAC)}`,
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** These allow shared memory, and with it the encoder's threads. A meta tag cannot stand in for them. */
export const ISOLATION_HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};
