import { SpamlabError } from "./errors.ts";

export type Label = "spam" | "ham";

/** An e-mail: its subject and body as `text`, and its `name: value` header lines. */
export interface Mail {
  text: string;
  headers: string;
  /** Other ways that it may be shown, such as a plain part beside the HTML. None vouches for another. */
  alternatives?: readonly string[];
}

/** As the core takes them. */
export const alternativesOf = ({ alternatives = [] }: Mail): string => alternatives.join("\f");

export type Message = string | Mail;

/**
 * Messages from the readers, which have already told e-mail from text. Each is made when it is asked
 * for, since keeping a million strings takes twice as long as parsing them.
 */
export class MessageList {
  readonly length: number;
  readonly at: (index: number) => Message;

  constructor(length: number, at: (index: number) => Message) {
    this.length = length;
    this.at = at;
  }

  map<T>(change: (message: Message, index: number) => T): T[] {
    return Array.from({ length: this.length }, (_, index) => change(this.at(index), index));
  }
}

export type Messages = readonly Message[] | MessageList;

export const areMessages = (value: unknown): value is Messages =>
  Array.isArray(value) || value instanceof MessageList;

export function textOf(message: Message): string {
  return typeof message === "string" ? message : message.text;
}

export function labelOf(spamFlag: number | boolean | undefined): Label {
  return spamFlag ? "spam" : "ham";
}

export function labelsOf(spamFlags: Uint8Array): Label[] {
  const labels = new Array<Label>(spamFlags.length);
  for (let at = 0; at < spamFlags.length; at++) labels[at] = labelOf(spamFlags[at]);
  return labels;
}

export function spamFlagsOf(labels: readonly Label[], messages?: Messages): Uint8Array {
  if (!Array.isArray(labels))
    throw new SpamlabError('Labels must be an array of "spam" and "ham".');
  if (areMessages(messages) && messages.length !== labels.length) {
    throw new SpamlabError(`There are ${messages.length} messages but ${labels.length} labels.`);
  }
  const flags = new Uint8Array(labels.length);
  for (let at = 0; at < labels.length; at++) {
    const label = labels[at];
    if (label === "spam") flags[at] = 1;
    else if (label !== "ham") {
      throw new SpamlabError(`Label ${at} is ${JSON.stringify(label)}, not "spam" or "ham".`);
    }
  }
  return flags;
}
