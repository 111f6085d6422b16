// A mail's body as most people see it, and the other ways in which it may be shown.

import { type HtmlText, textOfHtml } from "./html/text.ts";
import type { Mime } from "./mime.ts";

/** Each is judged with the mail's headers, so any more are joined to the last. */
const MOST_OTHERS = 8;
/** Fewer new letters than this are a title or a "view online", and no message. */
const FEWEST_NEW_LETTERS = 24;

const wordsIn = (text: string): Set<string> =>
  new Set(text.toLowerCase().match(/[\p{L}\p{M}\p{N}]{1,40}/gu));

function lettersIn(words: Iterable<string>): number {
  let letters = 0;
  for (const word of words) letters += word.length;
  return letters;
}

/** Tells whether a text has words of its own, or leaves out many of the body's. */
function differsFrom(body: string): (text: string) => boolean {
  const known = wordsIn(body);
  const size = lettersIn(known);
  return (text) => {
    const words = [...wordsIn(text)];
    const added = lettersIn(words.filter((word) => !known.has(word)));
    const kept = lettersIn(words) - added;
    return added >= Math.min(FEWEST_NEW_LETTERS, 1 + size / 4) || kept < 0.8 * size;
  };
}

/** Alone, lest the shown text vouch for it, and in place, lest each hold half of every word. */
const readingsOfHidden = ({ hidden, whole }: HtmlText): string[] =>
  hidden ? [whole, ...(lettersIn(wordsIn(hidden)) >= FEWEST_NEW_LETTERS ? [hidden] : [])] : [];

export function bodiesOf(mail: Mime): { body: string; others: string[] } {
  const html = mail.html === undefined ? undefined : textOfHtml(mail.html);
  // The HTML is what people see. Spam often pads its plain part with harmless words.
  const body = html?.shown || (html?.hidden && mail.versions.length === 0 ? "" : mail.text) || "";
  const readings = html ? readingsOfHidden(html) : [];
  for (const { isHtml, content } of mail.versions) {
    if (!isHtml) {
      if (content.trim()) readings.push(content);
    } else if (html && content === mail.html) readings.push(html.shown);
    else {
      const version = textOfHtml(content);
      readings.push(version.shown, ...readingsOfHidden(version));
    }
  }
  const distinct = [...new Set(readings)].filter((reading) => reading !== body);
  const others = distinct.length > 0 ? distinct.filter(differsFrom(body)) : [];
  if (others.length > MOST_OTHERS) others.push(others.splice(MOST_OTHERS - 1).join("\n"));
  return { body, others };
}
