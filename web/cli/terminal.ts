const UNPRINTABLE = /[^\P{Cc}\n]|\p{Bidi_Control}/gu;

/** Users' text could otherwise move the cursor, recolour the terminal or reorder a line. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\uFFFD");
}

/** Notes go to standard error, so that standard output holds results alone. */
export function note(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** JSON escapes some control characters. This escapes the rest, which parses to the same text. */
export function printJson(value: unknown): void {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  console.log(JSON.stringify(value, null, 2).replace(UNPRINTABLE, escaped));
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
