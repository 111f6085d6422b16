import { SpamlabError } from "../engine/errors.ts";
import type { Mail } from "../engine/messages.ts";
import { preambleLength } from "../engine/raw-mail.ts";
import { type Binary, isBinary, sourceOf } from "./given-files.ts";
import { checkLimit, LIMITS } from "./limits.ts";
import { mailFormatOf, separatorLength } from "./mail/recognise.ts";
import { openFile } from "./source.ts";
import { withStandardDecoder } from "./standard-decoder.ts";

const SEVERAL = "This is a mailbox of several e-mails. Read it with readMessages.";
const START_LENGTH = 4096;

async function mailInText(raw: string): Promise<Mail> {
  const start = preambleLength(raw);
  if (formatOfMail(raw.slice(0, START_LENGTH)) === "mailbox") {
    for (const { index } of raw.matchAll(/^From /gm))
      if (index > start && separatorLength(raw.slice(index, index + START_LENGTH)))
        throw new SpamlabError(SEVERAL);
  }
  checkLimit(LIMITS.mailBytes, raw.length, "The e-mail");
  const { parseMail } = await import("./mail/parse.ts");
  const mail = await parseMail(raw.slice(start)).catch(refuseUnparsed);
  return mail.message;
}

async function mailInBytes(raw: Binary): Promise<Mail> {
  const file = await openFile(sourceOf("The e-mail", raw));
  const format = formatOfMail(String.fromCharCode(...file.head));
  const mails: Mail[] = [];
  for await (const mail of (await import("./mail/mailbox.ts")).mailIn(file, format === "mailbox")) {
    if (mails.length > 0) throw new SpamlabError(SEVERAL);
    mails.push(mail instanceof Error ? refuseUnparsed(mail) : mail.message);
  }
  return mails[0] as Mail;
}

function formatOfMail(start: string): "mail" | "mailbox" {
  const format = mailFormatOf(".eml", start);
  if (!format) throw new SpamlabError("This is not a raw e-mail: it does not start with headers.");
  return format;
}

function refuseUnparsed({ message }: Error): never {
  throw new SpamlabError(`The e-mail cannot be parsed: ${message}`);
}

/** One raw e-mail. Bytes are best, since an e-mail declares its own encodings. */
export async function readMail(raw: string | Binary): Promise<Mail> {
  if (isBinary(raw)) return withStandardDecoder(() => mailInBytes(raw));
  if (typeof raw !== "string")
    throw new SpamlabError("readMail needs a raw e-mail as a string, bytes or a Blob.");
  return withStandardDecoder(() => mailInText(raw));
}
