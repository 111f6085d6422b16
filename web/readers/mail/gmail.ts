// Gmail keeps all mail in one mailbox, and lists each message's labels in the account's language.

import { labelOfWord, normalized } from "../label-words.ts";
import { meaningOfName } from "../places.ts";
import { type Meaning, WHOLE } from "../plan.ts";

/** These say nothing about where a message is. */
const STATE = /^(opened|unread|important|starred|category .*)$/i;
/** In English, junk and trash have known names, so every other label is the user's own. */
const ENGLISH = /^(inbox|archived|sent|opened|unread|starred|trash|category .*)$/i;

export function labelsIn(header: string | undefined): string[] {
  const labels = header?.match(/"[^"]*"|[^,]+/g) ?? [];
  return labels.map((label) => label.replaceAll('"', "").trim()).filter(Boolean);
}

export interface GmailLabels {
  /** The label that decides for a message with these. */
  deciding(labels: string[]): string;
  meaningOf(label: string): Meaning | undefined;
}

export function gmailLabels(all: string[][], answered?: Map<string, Meaning>): GmailLabels {
  const counts = new Map<string, number>();
  for (const label of all.flat()) counts.set(label, (counts.get(label) ?? 0) + 1);
  const isEnglish = [...counts.keys()].some((label) => ENGLISH.test(label));
  const said = (label: string): Meaning | undefined =>
    (meaningOfName(label) === "skip" ? "skip" : labelOfWord(normalized(label))) ??
    (isEnglish ? "ham" : undefined);
  const meanings = new Map([WHOLE, ...counts.keys()].map((label) => [label, said(label)]));
  const first = (labels: string[], meaning: Meaning): string | undefined =>
    labels.find((label) => (answered?.get(label) ?? meanings.get(label)) === meaning);
  // The rarest label says the most, so that is the one to show or to ask about.
  const weight = (label: string): number => (STATE.test(label) ? 1e9 : (counts.get(label) ?? 0));
  return {
    deciding: (labels) =>
      first(labels, "spam") ??
      first(labels, "skip") ??
      labels.toSorted((a, b) => weight(a) - weight(b))[0] ??
      WHOLE,
    meaningOf: (label) => meanings.get(label),
  };
}
