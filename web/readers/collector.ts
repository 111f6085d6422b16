import { type Label, type Message, textOf } from "../engine/messages.ts";
import { checkLimit } from "./limits.ts";
import type { LabelledMessages, Skip, TableView } from "./reading.ts";

const MOST_LISTED_SKIPS = 1000;

/** Gathers messages from every file, within the limits. */
export class Collector implements LabelledMessages {
  messages: Message[] = [];
  labels: Label[] = [];
  counts = { spam: 0, ham: 0, skipped: 0 };
  skips: Skip[] = [];
  tables: TableView[] = [];
  mails = 0;
  ignored: string[] = [];
  #characters = 0;

  add(message: Message, label: Label): void {
    this.#characters +=
      textOf(message).length + (typeof message === "string" ? 0 : message.headers.length);
    checkLimit("text", this.#characters, "The data");
    checkLimit("rows", this.messages.push(message), "The data");
    this.labels.push(label);
    this.counts[label]++;
  }

  skip(where: string, reason: string): void {
    if (this.counts.skipped++ < MOST_LISTED_SKIPS) this.skips.push({ where, reason });
  }
}
