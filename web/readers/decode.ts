import { detect } from "chardet";
import { SpamlabError } from "../engine/errors.ts";
import { type Bytes, concat } from "./source.ts";

const SAMPLE_BYTES = 6000;
const CONTEXT_BYTES = 60;
const SPACE = 32;

function skipAscii(bytes: Bytes, from: number): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = from;
  while (
    at + 8 <= bytes.length &&
    ((view.getInt32(at, true) | view.getInt32(at + 4, true)) & 0x80808080) === 0
  )
    at += 8;
  while (at < bytes.length && (bytes[at] as number) < 128) at++;
  return at;
}

/**
 * The detector is slow and ASCII tells it nothing, so it gets the words around the other bytes.
 * It trusts a pattern only after several sightings, so a short sample is repeated.
 */
function sampleOf(bytes: Bytes): Bytes {
  const pieces: Bytes[] = [];
  let size = 0;
  for (
    let at = skipAscii(bytes, 0), taken = 0;
    at < bytes.length && size < SAMPLE_BYTES;
    at = skipAscii(bytes, at + 1)
  ) {
    const start = Math.max(taken, at - CONTEXT_BYTES);
    // Ending at white space never cuts a character in two.
    for (at += CONTEXT_BYTES; (bytes[at] ?? 0) > SPACE && at < start + SAMPLE_BYTES; ) at++;
    pieces.push(bytes.subarray(start, at + 1));
    size += at + 1 - start;
    taken = at + 1;
  }
  if (size === 0) return bytes.subarray(0, SAMPLE_BYTES);
  const repeats = size < SAMPLE_BYTES / 8 ? 4 : 1;
  return concat(Array.from({ length: repeats }, () => [...pieces, Uint8Array.of(SPACE)]).flat());
}

export function decode(
  name: string,
  bytes: Bytes,
  chosen?: string,
): { text: string; encoding: string } {
  const label = chosen ?? detect(sampleOf(bytes)) ?? "utf-8";
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(label);
  } catch {
    if (chosen) throw new SpamlabError(`"${chosen}" is not a known encoding.`, "setting");
    throw new SpamlabError(
      `${name} is a binary file, or ${label} text, which must be saved as UTF-8.`,
    );
  }
  const text = decoder.decode(bytes);
  const top = text.slice(0, SAMPLE_BYTES);
  // Real messages hold a stray control character now and then, but not one in fifty.
  if (50 * (top.match(/[^\P{Cc}\s\x80-\x9f]/gu)?.length ?? 0) > Math.max(top.length, 100)) {
    throw new SpamlabError(
      `${name} is a binary file, not text. If it is UTF-16 with no byte-order mark, name its encoding.`,
    );
  }
  return { text, encoding: label === "ASCII" ? "utf-8" : decoder.encoding };
}
