// What a column's name says.

import { labelOfWord, normalized } from "../label-words.ts";

const plain = (name: string): string =>
  name.length > 60
    ? ""
    : normalized(name.replace(/^.*\.(?=\p{L})/u, "").replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"));

const BODY =
  /^((e ?mail|mail|sms|message|comment|review|raw) ?)?(texts?|messages?|msg|sms|body|contents?|comments?|e ?mails?|mail|tweet|post|sentence|v2|texto|texte|mensaje|mensagem|mesaj|nachricht|pesan|teks|текст|сообщение|内容|短信)$/;
const SUBJECT =
  /^((e ?mail|mail|message) ?)?(subject( line)?|title|betreff|objet|asunto|konu|тема|主题)$/;
const LABEL =
  /^((e ?mail|sms|message|spam|class) ?)?(labels?|class(es|ification)?|category|target|y|v1|(is ?)?(not? ?)?(spam|ham|junk|legit(imate)?)( flag)?\??|(spam|ham) ?(\/|or) ?(ham|spam|not))( ?(num|id|text|name))?$/;
/** These often hold labels, and as often something else. */
const KIND = /^((e ?mail|sms|message) ?)?(type|kind|tag|flag|result|status|verdict)$/;
const DETAIL =
  /\b(id|index|date|time(stamp)?|author|user(name)?|name|sender|from|to|recipients?|url|phone|file(name)?|source|notes?)\)?$/;
const HAM_FLAG = /^(is ?)?(ham|legit(imate)?|(not?|non) ?(spam|junk))( flag)?\??$/;

export const namesBody = (name: string): boolean => BODY.test(plain(name));
export const namesSubject = (name: string): boolean => SUBJECT.test(plain(name));
export const namesLabel = (name: string): boolean => LABEL.test(plain(name));
export const namesKind = (name: string): boolean => KIND.test(plain(name));
/** Such as an author or a date. */
export const namesDetail = (name: string): boolean => DETAIL.test(plain(name)) && !namesLabel(name);
/** A column in which 1 or yes means ham. */
export const namesHamFlag = (name: string): boolean => HAM_FLAG.test(plain(name));

export function isColumnName(cell: string): boolean {
  const name = plain(cell);
  if (BODY.test(name) || SUBJECT.test(name) || KIND.test(name)) return true;
  return LABEL.test(name) && !labelOfWord(normalized(cell)) && !/^\s*y\s*$/i.test(cell);
}
