// Tells what a file is from its first bytes, since names lie.

import { SpamlabError } from "../engine/errors.ts";
import { mailFormatOf } from "./mail/recognise.ts";
import type { OpenFile } from "./source.ts";

export type Format = "gzip" | "zip" | "parquet" | "mailbox" | "mail" | "text";

const UNPACK = "Unpack it, and use what is inside";
const EXPORT = "Export its table as CSV";
const PICTURE = "picture. Copy the message's text, or save the e-mail as .eml";

/** The first match wins. Where formats share their first bytes, the file's name tells them apart. */
// biome-ignore format: one format to a line
const REFUSED: [start: RegExp, says: string, name?: RegExp][] = [
  [/^$/, "is empty"],
  [/^(ÿþ\0\0|\0\0þÿ|([^\0]\0\0\0){4}|(\0\0\0[^\0]){4})/, "is UTF-32 text. Save it as UTF-8"],
  [/^(ï»¿)?\s*(<\?xml[^>]*>\s*)?(<!--((?!-->).)*-->\s*)*<(!doctype html|html|head|body)\b/is, "is a web page, not data. Download the raw file, not the page that shows it"],
  [/^(ï»¿|ÿþ|þÿ)?[\s\0]*<\0?\?\0?x\0?m\0?l\0?\s/, `is XML, which is not read. ${EXPORT}`],
  [/^(ï»¿)?\s*</, `is XML, which is not read. ${EXPORT}`, /\.xml$/i],
  // With no declaration: a root that holds a repeated element, or one with attributes.
  [/^(ï»¿)?\s*<[\w:.-]+(\s[^<>]*)?>\s*(<([\w:.-]+)[\s>].*?<\/\4>\s*<\4[\s>]|<[\w:.-]+\s+[\w:.-]+="[^<>]*\/>\s*<)/s, `is XML, which is not read. ${EXPORT}`],
  [/^(ï»¿)?\s*(%.*[\r\n]\s*)*@relation\s.*[\r\n]\s*(%.*([\r\n]\s*|$))*(@attribute\s|$)/i, "is a Weka ARFF file. Save it as CSV in Weka"],
  [/^(ï»¿)?\s*[%@]/, "is a Weka ARFF file. Save it as CSV in Weka", /\.arff$/i],
  [/^version https:\/\/git-lfs/, "is a Git LFS pointer, not the data. Download the file that it points to"],
  [/^ÐÏ.à/, "is an Outlook .msg file. Save the message as .eml, or export its folder from Outlook as CSV", /\.msg$/i],
  [/^ÐÏ.à/, "is an old Excel .xls workbook. Save it as .xlsx or CSV", /\.xls$/i],
  [/^ÐÏ.à/, "is an Outlook .msg file, or an old or password-protected Office file. Save it as .eml, .xlsx or CSV"],
  [/^!BDN.{4}S[MO]/s, "is an Outlook .pst or .ost store. Export its folders from Outlook as CSV, or convert it to mbox with readpst"],
  [/^\x89PNG/, `is a PNG ${PICTURE}`],
  [/^ÿØÿ/, `is a JPEG ${PICTURE}`],
  [/^GIF8[79]a.*\0/s, `is a GIF ${PICTURE}`],
  [/^RIFF.{4}WEBP/s, `is a WebP ${PICTURE}`],
  [/^\0.{3}ftyp(hei|hev|mif1|msf1|avif)/s, `is a HEIC or AVIF ${PICTURE}`],
  [/^(II\*\0|MM\0\*)/, `is a TIFF ${PICTURE}`],
  [/^7z¼¯/, `is a 7z archive. ${UNPACK}`],
  [/^Rar!\cZ/, `is a RAR archive. ${UNPACK}`],
  [/^BZh\d(1AY&SY|\cWrE8P)/, `is a bzip2 archive. ${UNPACK}`],
  [/^ý7zXZ/, `is an xz archive. ${UNPACK}`],
  [/^\(µ\/ý/, `is a Zstandard (zstd) archive. ${UNPACK}`],
  [/^.{257}ustar(\0| {2}\0)/s, "is a tar archive. Unpack it, and use the folder"],
  [/^SQLite format 3\0/, `is an SQLite database. ${EXPORT}`],
  [/^(ARROW1\0|FEA1.*\0|ÿÿÿÿ..\0\0)/s, "is an Arrow or Feather file. Save it as Parquet or CSV"],
  [/^\{\\rtf/, "is an RTF document. Save it as plain text"],
  [/^%PDF-/, "is a PDF, not a table or e-mail"],
  [/^SPAMLAB\W/, "is a model file, not messages"],
];

export function formatOf({ name, head }: OpenFile): Format {
  const start = String.fromCharCode.apply(null, head as unknown as number[]);
  if (start.startsWith("\x1f\x8b")) return "gzip";
  if (start.startsWith("PK\x03\x04") || start.startsWith("PK\x05\x06")) return "zip";
  // A column may be called PAR1, but no text goes on with a control character.
  if (/^PAR1.{0,8}[^\P{Cc}\s]/su.test(start)) return "parquet";
  const mail = mailFormatOf(name, start);
  if (mail) return mail;
  const refusal = REFUSED.find(
    ([bytes, , named]) => (named?.test(name) ?? true) && bytes.test(start),
  );
  if (refusal) throw new SpamlabError(`${name} ${refusal[1]}.`);
  return "text";
}
