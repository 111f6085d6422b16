/** Users' text could otherwise move the cursor, recolour the terminal or reorder a line. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]|\p{Bidi_Control}/gu, "\uFFFD");
}

/** Notes go to standard error, so that standard output holds results alone. */
export function note(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}
