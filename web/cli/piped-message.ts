// The one message on standard input.

import { SpamlabError } from "../engine/errors.ts";
import type { Message } from "../engine/messages.ts";
import { LIMITS } from "../readers/limits.ts";
import { mailFormatOf } from "../readers/mail/recognise.ts";
import { messageFrom } from "../readers/pasted.ts";
import { type OpenFile, openFile, wholeOf } from "../readers/source.ts";
import { withStandardDecoder } from "../readers/standard-decoder.ts";
import { stdinSource } from "./stdin.ts";

const ONE_MESSAGE = { ...LIMITS.mailBytes, says: "100 MB for one message" };

async function onlyMail(file: OpenFile, isMailbox: boolean): Promise<Message> {
  let only: Message | undefined;
  for await (const mail of (await import("../readers/mail/mailbox.ts")).mailIn(file, isMailbox)) {
    if (only) throw new SpamlabError(`${file.name} holds several e-mails. Use --file - for those.`);
    if (mail instanceof Error)
      throw new SpamlabError(`The e-mail on ${file.name} cannot be parsed: ${mail.message}`);
    only = mail.message;
  }
  return only as Message;
}

/** An e-mail is parsed from its bytes, since each of its parts names its own charset. */
async function read(encoding?: string): Promise<Message> {
  const file = await openFile(stdinSource());
  const format = mailFormatOf(file.name, Buffer.from(file.head).toString("latin1"));
  if (format) return onlyMail(file, format === "mailbox");
  const { decode } = await import("../readers/decode.ts");
  const { text } = decode(file.name, await wholeOf(file, ONE_MESSAGE), encoding);
  if (text.trim() === "") throw new SpamlabError(`${file.name} is empty.`);
  // The line end that `echo` adds is no part of the message.
  return messageFrom(text.replace(/\r?\n$/, ""));
}

export const pipedMessage = (encoding?: string): Promise<Message> =>
  withStandardDecoder(() => read(encoding));
