import { rawRoot, WAC } from "../core/formats/upstream.ts";

/** The one rule that react-aria adds to the page by itself, which sets `touch-action` on its buttons. */
const PRESSABLE_STYLE = "'sha256-38RhXrc7EdReTKsOm23ZPOCUgniTUUcjky8QOOrQx6o='";

/** The built page carries this, and `darega serve` sends it too, since only a header binds the workers. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  `style-src 'self' ${PRESSABLE_STYLE}`,
  // A figure is drawn from a blob on its way to PNG.
  "img-src 'self' blob:",
  `connect-src 'self' ${rawRoot(WAC)}`,
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
