import type { Dataset as CoreDataset } from "#core";
import { sendInBatches } from "./batch.ts";
import { core } from "./core.ts";
import { areMessages, type Label, type Messages, spamFlagsOf, textOf } from "./messages.ts";
import { type DatasetUse, useNames } from "./names.ts";
import { Native } from "./native.ts";
import { requireIdle } from "./progress.ts";
import { choice } from "./settings.ts";

/** One huge message in the sample must not reserve memory for a thousand like it. */
const MOST_EXPECTED_LENGTH = 200_000_000;

function roughLength(messages: Messages): number {
  if (!areMessages(messages)) return 0;
  const step = Math.ceil(messages.length / 1000);
  let length = 0;
  for (let at = 0; at < messages.length; at += step)
    length += textOf(messages.at(at) ?? "")?.length || 0;
  return length && Math.min(length * step, MOST_EXPECTED_LENGTH);
}

export function rowRange(from: number, to: number): Uint32Array {
  const rows = new Uint32Array(to - from);
  for (let at = 0; at < rows.length; at++) rows[at] = from + at;
  return rows;
}

/** Messages and their labels, held by the core. */
export class Labelled extends Native<CoreDataset> {
  /** @internal */
  readonly spamFlags: Uint8Array;

  /** `use` lets a data set that serves only the word models keep less. */
  constructor(messages: Messages, labels: readonly Label[], use: DatasetUse = "everything") {
    requireIdle();
    const spamFlags = spamFlagsOf(labels, messages);
    super(core.newDataset(choice("use", use, useNames()), labels.length, roughLength(messages)));
    this.spamFlags = spamFlags;
    try {
      sendInBatches(messages, (batch, from, to) =>
        core.addBatch(this.handle, batch, spamFlags.subarray(from, to)),
      );
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  get size(): number {
    return this.spamFlags.length;
  }
}
