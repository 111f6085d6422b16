// What people write for spam and for ham.

import type { Label } from "../engine/messages.ts";

const SPAM = /^(spams?|junk|спам|垃圾(邮件|短信)?)$/;
const HAM = /^(hams?|(not?|non) ?(spam|junk)|normal|legit(imate)?|inbox|не спам|正常(邮件|短信)?)$/;
const YES = /^(1|true|yes|y|t)$/;
const NO = /^(0|false|no|n|f)$/;
const MISSING = /^(|n\/?a|#n\/a|nan|null|none|\?|-)$/i;
export const LONGEST_LABEL = 60;

/** A label as it is compared: "Not_Spam! " is "not spam", and "1.0" is "1". */
export function normalized(cell: string): string {
  if (cell.length > LONGEST_LABEL || /^[a-z]*$/.test(cell)) return cell;
  if (/^\s*[+-]?\d+([.,]\d*)?(e[+-]?\d+)?\s*$/i.test(cell))
    return String(Number(cell.replace(",", ".")));
  const plain = cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^[\s"']+|[\s"'.!]+$|\p{Cf}/gu, "")
    .replace(/^__label__/, "")
    .replace(/(?<=\S)[\s_-]+/g, " ");
  return plain || cell.trim();
}

export const isMissing = (cell: string): boolean => MISSING.test(cell.trim());

/** Short and plain enough to be the name of a class or a column. */
export const isLabelLike = (value: string): boolean =>
  value.length <= LONGEST_LABEL &&
  (value.length <= 2 || /^[+-]?[\p{L}\p{N}][\p{L}\p{M}\p{N} ./()?]*$/u.test(value)) &&
  value.split(" ").length <= 4;

export function labelOfWord(value: string): Label | undefined {
  if (SPAM.test(value)) return "spam";
  return HAM.test(value) ? "ham" : undefined;
}

export function truthOf(value: string): boolean | undefined {
  if (YES.test(value)) return true;
  return NO.test(value) ? false : undefined;
}
