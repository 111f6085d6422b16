// What the page keeps of the work in a queue. Later releases must still open these values.

import type { Answer } from "../engine/index.ts";

export interface Labelling {
  /** From its messages, so that the same file finds the work again. */
  id: string;
  /** Of its files. */
  name: string;
  /** A review goes through the suspect labels of messages that have labels. */
  kind: "labelling" | "review";
  /** How many messages it can ask about. */
  size: number;
  startedAt: number;
  /** In order, and at most one for a row. */
  answers: Answer[];
}
