import { TextDecoder } from "@exodus/bytes/encoding.js";
import { readLabelled } from "../../dist/readers/labelled.js";

// As in the command.
globalThis.TextDecoder = TextDecoder;

/** A name with a folder in it counts as found there, not chosen. */
export function sources(files, chunkSize = 1 << 16) {
  return Object.entries(files).map(([name, contents]) => {
    const bytes = new Uint8Array(Buffer.from(contents));
    async function* chunks() {
      for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
    }
    return { name, size: bytes.length, chunks, isIncidental: name.includes("/") };
  });
}

export const read = (files, options) => readLabelled(sources(files), options);

export async function pairs(files, options) {
  const { messages, labels } = await read(files, options);
  return messages.map((message, row) => [labels[row], message.text ?? message]);
}

export const ROWS = [
  ["ham", "See you at the café, about noon"],
  ["spam", 'WIN £500; reply "YES" now'],
  ["ham", "Running late today"],
  ["spam", "Cheap pills – order now"],
  ["ham", "Did you feed the cat?"],
  ["ham", "Call me when you land"],
];
