import { TextDecoder } from "@exodus/bytes/encoding.js";
import { open } from "../../dist/readers/contents.js";
import { inspect } from "../../dist/readers/inspect.js";
import { read } from "../../dist/readers/read.js";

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

/** `answers` is a plain object by entry name, and so are its `meanings` by value. */
export async function inspected(files, answers = {}, purpose = "training") {
  const given = Object.entries(answers).map(([name, answer]) => [
    name,
    { ...answer, meanings: new Map(Object.entries(answer.meanings ?? {})) },
  ]);
  const encodingOf = ({ name }) => answers[name]?.encoding;
  return inspect(await open(sources(files), { encodingOf }), new Map(given), purpose);
}

export const planOf = async (files, answers, purpose) =>
  (await inspected(files, answers, purpose)).plan;

export async function pairs(files, answers) {
  const { messages, labels } = read(await inspected(files, answers));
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
