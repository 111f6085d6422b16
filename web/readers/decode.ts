import { detect } from "chardet";
import { SpamlabError } from "../engine/errors.ts";

const SAMPLE_BYTES = 4096;

/** The detector is slow, and ASCII tells it nothing, so it gets the bytes from the first other one. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const start = Math.max(
    0,
    bytes.findIndex((byte) => byte > 127),
  );
  return bytes.subarray(start, start + SAMPLE_BYTES);
}

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw new SpamlabError(`This is a binary file, or ${encoding} text, which cannot be read.`);
  }
}

export function decode(bytes: Uint8Array, encoding = detect(sampleOf(bytes)) ?? "utf-8"): string {
  // Without `stream`, Node 20 reads windows-1252 as Latin-1.
  const text = decoderFor(encoding).decode(bytes, { stream: true });
  if (text.includes("\0")) throw new SpamlabError("This is a binary file, not a table of text.");
  return text;
}
