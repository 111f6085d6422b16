import { analyse } from "chardet";
import { SpamlabError } from "../engine/errors.ts";
import { type Bytes, concat } from "./source.ts";

const SAMPLE_BYTES = 1 << 14;
const DETECTED_BYTES = 1 << 12;
const LONGEST_LEAD = 200;
const LINE_FEED = 10;
/** The detector's score for flawless UTF-8 with under four characters beyond ASCII. */
const SOUND_UTF8 = 80;

function firstNonAscii(bytes: Bytes, from = 0): number {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = from;
  while (at + 4 <= bytes.length && (words.getInt32(at) & 0x80808080) === 0) at += 4;
  while (at < bytes.length && (bytes[at] as number) < 128) at++;
  return at;
}

/** The sample may end inside a character. */
function isUtf8(sample: Bytes): boolean {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(sample, { stream: true }) !== "";
  } catch {
    return false;
  }
}

/** The detector is slow, and goes by the language, so lines of plain English would mislead it. */
function tellingLines(bytes: Bytes, first: number): Bytes {
  const lines: Bytes[] = [];
  for (let at = first, room = DETECTED_BYTES; at < bytes.length && room > 0; ) {
    const lead = bytes.subarray(Math.max(0, at - LONGEST_LEAD), at);
    const start = at - lead.length + lead.lastIndexOf(LINE_FEED) + 1;
    const end = at + (bytes.subarray(at, at + room).indexOf(LINE_FEED) + 1 || room);
    lines.push(bytes.subarray(start, end));
    room -= end - start;
    at = firstNonAscii(bytes, end);
  }
  return concat(lines);
}

function encodingOf(bytes: Bytes): string | undefined {
  const at = firstNonAscii(bytes);
  const sample = bytes.subarray(at, at + SAMPLE_BYTES);
  if (sample.length === 0 || isUtf8(sample)) return "utf-8";
  const matches = analyse(tellingLines(bytes, at));
  // English words alone can score windows-1252 higher, though they are the same in UTF-8.
  const utf8 = matches.find(({ name, confidence }) => name === "UTF-8" && confidence >= SOUND_UTF8);
  return (utf8 ?? matches[0])?.name;
}

export function decode(
  name: string,
  bytes: Bytes,
  chosen?: string,
): { text: string; encoding: string } {
  const label = chosen ?? encodingOf(bytes) ?? "unknown";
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
  return { text, encoding: decoder.encoding };
}
