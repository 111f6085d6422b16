import type { Message } from "../engine/messages.ts";
import { asItStands, isRawMail, preambleLength } from "../engine/raw-mail.ts";

/** Typed or pasted text, which may be a raw e-mail. */
export async function messageFrom(text: string): Promise<Message> {
  if (!isRawMail(text)) return text;
  const { parseMail } = await import("./mail/parse.ts");
  return parseMail(text.slice(preambleLength(text))).then(
    (mail) => mail.message,
    () => asItStands(text),
  );
}
