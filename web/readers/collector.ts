import { type Label, type Message, textOf } from "../engine/messages.ts";
import { checkLimit, LIMITS } from "./limits.ts";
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
    checkLimit(LIMITS.text, this.#characters, "The data");
    checkLimit(LIMITS.rows, this.messages.push(message), "The data");
    this.labels.push(label);
    if (label === "spam") this.counts.spam++;
    else this.counts.ham++;
  }

  /** Returns a function that drops the messages and skips added since. */
  checkpoint(): () => void {
    const [size, skips, counts, characters] = [
      this.messages.length,
      this.skips.length,
      { ...this.counts },
      this.#characters,
    ];
    return () => {
      this.messages.length = this.labels.length = size;
      this.skips.length = skips;
      this.counts = counts;
      this.#characters = characters;
    };
  }

  skip(where: string, reason: string): void {
    if (this.counts.skipped++ < MOST_LISTED_SKIPS) this.skips.push({ where, reason });
  }
}
