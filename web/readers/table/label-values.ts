// Decides what the values in a label column mean.

import type { Label } from "../../engine/messages.ts";
import { isLabelLike, isMissing, labelOfWord, normalized, truthOf } from "../label-words.ts";
import { namesHamFlag } from "./column-names.ts";

export interface LabelValue {
  value: string;
  count: number;
  example: string;
  /** The ways that the file writes it. */
  spellings: string[];
  /** Unset where the user must say. */
  label?: Label;
}

/** Counts a column's values, spelling each as it is compared. */
export class LabelValues {
  readonly #byCell = new Map<string, LabelValue | undefined>();
  readonly #byValue = new Map<string, LabelValue>();

  /** Gives nothing for a cell that could not be a label. */
  count(cell: string, example: string): LabelValue | undefined {
    if (!this.#byCell.has(cell)) {
      const value = normalized(cell);
      if (isMissing(cell) || !(isLabelLike(value) || value.length <= 2)) return undefined;
      if (!this.#byValue.has(value))
        this.#byValue.set(value, { value, count: 0, example, spellings: [] });
      this.#byValue.get(value)?.spellings.push(cell);
      this.#byCell.set(cell, this.#byValue.get(value));
    }
    const found = this.#byCell.get(cell) as LabelValue;
    found.count++;
    return found;
  }

  /** Labels each value, and returns those that are classes. The rest are slips, to be skipped. */
  decide(columnName: string, spamValues?: string[]): LabelValue[] {
    const values = [...this.#byValue.values()].sort((a, b) => b.count - a.count);
    const total = values.reduce((sum, { count }) => sum + count, 0);
    const yes: Label = namesHamFlag(columnName) ? "ham" : "spam";
    const no: Label = yes === "ham" ? "spam" : "ham";
    for (const entry of values) {
      const truth = truthOf(entry.value);
      if (spamValues) entry.label = spamValues.includes(entry.value) ? "spam" : "ham";
      else
        entry.label =
          labelOfWord(entry.value) ?? (truth === undefined ? undefined : truth ? yes : no);
    }
    const hasBoth = new Set(values.map(({ label }) => label).filter(Boolean)).size === 2;
    const isClass = ({ count, example }: LabelValue): boolean =>
      !hasBoth || count >= 3 || (count >= 0.08 * total && /\p{L}/u.test(example));
    return values.filter((entry) => entry.label || isClass(entry));
  }
}
