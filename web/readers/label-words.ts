// What people write for spam and for ham: in cells, and in the names of files and folders.

import type { Label } from "../engine/messages.ts";
import { pathParts } from "./source.ts";

const SPAM = /^(spams?|junk|спам|垃圾(邮件|短信)?)$/;
const HAM = /^(hams?|(not?|non) ?(spam|junk)|normal|legit(imate)?|inbox|не спам|正常(邮件|短信)?)$/;
const YES = /^(1|true|yes|y|t)$/;
const NO = /^(0|false|no|n|f)$/;
const MISSING = /^(|n\/?a|#n\/a|nan|null|none|\?|-)$/i;
const LONGEST_LABEL = 40;

/** A label as it is compared: "Not_Spam " is "not spam", and "1.0" is "1". */
export function normalized(cell: string): string {
  if (cell.length > LONGEST_LABEL || /^[a-z]*$/.test(cell)) return cell;
  if (/^\s*[+-]?\d[\d.,]*(e[+-]?\d+)?\s*$/i.test(cell))
    return String(Number(cell.replace(",", ".")));
  return cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^[\s"']+|[\s"'.]+$|\p{Cf}/gu, "")
    .replace(/^__label__/, "")
    .replace(/(?<=\S)[\s_-]+/g, " ");
}

export const isMissing = (cell: string): boolean => MISSING.test(cell.trim());

/** Short and plain enough to be the name of a class. */
export const isLabelLike = (value: string): boolean =>
  value.length <= LONGEST_LABEL &&
  /^[+-]?[\p{L}\p{N}][\p{L}\p{M}\p{N} ./()]*$/u.test(value) &&
  value.split(" ").length <= 4;

export function labelOfWord(value: string): Label | undefined {
  if (SPAM.test(value)) return "spam";
  return HAM.test(value) ? "ham" : undefined;
}

export function truthOf(value: string): boolean | undefined {
  if (YES.test(value)) return true;
  return NO.test(value) ? false : undefined;
}

/** Words that do not change what a name says, as in easy_ham_2 or "Junk E-mail". */
const FILLER =
  /^(easy|hard|e|e?mails?|messages?|msgs?|sms|texts?|folder|box|train(ing)?|test|all|my|part)$/;
/** Mail here says nothing about spam, whatever the folders above are called. */
export const UNJUDGED_FOLDER = /^(trash|bin|deleted( items| messages)?|drafts?|outbox)$/;

function wordsOf(part: string): string[] {
  const stem = part.replace(
    /(\.(txt|text|csv|tsv|eml|mbox|mbx|jsonl?|xlsx|zip|gz|sbd|dat))+$/i,
    "",
  );
  return (
    stem
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

function labelOfName(part: string): Label | "neither" | undefined {
  const words = wordsOf(part).filter((word) => !FILLER.test(word));
  // Maildir++ names a subfolder INBOX.Junk.
  if (words.length > 1 && words[0] === "inbox") words.shift();
  const name = words.join(" ");
  if (UNJUDGED_FOLDER.test(name)) return "neither";
  return name === "maildir" ? "ham" : labelOfWord(name);
}

export interface PathLabels {
  /** The file's name is a label, as in spam.txt. */
  file?: Label;
  /** The nearest folder whose name is one. */
  folder?: Label;
  /** The file's name mentions one, as in 0042.ann.ham.txt. */
  hint?: Label;
}

export function labelsOfPath(path: string, spamNames?: string[]): PathLabels {
  const [file = "", ...folders] = pathParts(path).reverse();
  if (spamNames) {
    const isSpam = (part: string): boolean =>
      [part, part.replace(/\.\w+$/, "")].some((name) => spamNames.includes(normalized(name)));
    return { file: [file, ...folders].some(isSpam) ? "spam" : "ham" };
  }
  const judged = (label?: Label | "neither"): Label | undefined =>
    label === "neither" ? undefined : label;
  const words = wordsOf(file)
    .join(" ")
    .replace(/\b(not?|non) (?=spam)/g, "$1")
    .split(" ");
  const hints = new Set(words.map(labelOfWord).filter(Boolean));
  const nearest = folders.map(labelOfName).find(Boolean);
  if (labelOfName(file) === "neither" && !/\.eml$/i.test(file)) return {};
  return {
    file: judged(labelOfName(file)),
    folder: judged(nearest),
    hint: hints.size === 1 ? [...hints][0] : undefined,
  };
}
