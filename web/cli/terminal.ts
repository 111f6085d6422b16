import { once } from "node:events";
import { fstatSync, writeFileSync } from "node:fs";
import { failure } from "./files.ts";

const UNPRINTABLE = /[^\P{Cc}\n]|\p{Bidi_Control}/gu;

/** Users' text could otherwise move the cursor, recolour the terminal or reorder a line. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\uFFFD");
}

/** Notes go to standard error, so that standard output holds results alone. */
export function note(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Writes results. Node's stream would let a full disk cut a file short in silence. */
export async function print(text: string): Promise<void> {
  try {
    if (fstatSync(1).isFile()) writeFileSync(1, text);
    else if (!process.stdout.write(text)) await once(process.stdout, "drain");
  } catch (error) {
    failure("write", "the results")(error as Error);
  }
}

/** JSON escapes some control characters. This escapes the rest, which parses to the same text. */
export function printJson(value: unknown): Promise<void> {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return print(`${JSON.stringify(value, null, 2).replace(UNPRINTABLE, escaped)}\n`);
}

/** Keeps a percentage on the screen while `work` runs, if a person is watching. */
export function showProgress<T>(work: (onProgress: (done: number) => void) => T): T {
  const show = (line: string): void => {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
  };
  try {
    return work((done) => show(`Training: ${Math.floor(100 * done)}%`));
  } finally {
    show("");
  }
}
