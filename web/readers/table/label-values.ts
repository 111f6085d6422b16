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

/** An unknown value on more rows than this, or on a larger share of them, is a class. */
const MOST_SLIPS = { rows: 2, share: 0.08 };

/** Counts a column's values, spelling each as it is compared. */
export class LabelValues {
  readonly #byCell = new Map<string, LabelValue>();
  readonly #byValue = new Map<string, LabelValue>();
  readonly #trueMeansSpam: boolean;
  readonly #spamValues: string[] | undefined;

  constructor(columnName: string, spamValues?: string[]) {
    this.#trueMeansSpam = !namesHamFlag(columnName);
    this.#spamValues = spamValues;
  }

  /** Gives nothing for a cell that could not be a label. */
  count(cell: string, example: string): LabelValue | undefined {
    const found = this.#byCell.get(cell) ?? this.#meet(cell, example);
    if (found) found.count++;
    return found;
  }

  /** The commonest first. An unknown value that is rare beside both classes is a slip, not one. */
  classes(): LabelValue[] {
    const values = [...this.#byValue.values()].sort((a, b) => b.count - a.count);
    const total = values.reduce((sum, { count }) => sum + count, 0);
    const hasBoth = new Set(values.map(({ label }) => label).filter(Boolean)).size === 2;
    const isCommon = ({ count, example }: LabelValue): boolean =>
      count > MOST_SLIPS.rows || (count > MOST_SLIPS.share * total && /\p{L}/u.test(example));
    return values.filter((entry) => entry.label || !hasBoth || isCommon(entry));
  }

  #meet(cell: string, example: string): LabelValue | undefined {
    const value = normalized(cell);
    if (isMissing(cell) || !(isLabelLike(value) || value.length <= 2)) return undefined;
    const entry = this.#byValue.get(value) ?? {
      value,
      count: 0,
      example,
      spellings: [],
      label: this.#meaningOf(value),
    };
    entry.spellings.push(cell);
    this.#byValue.set(value, entry);
    this.#byCell.set(cell, entry);
    return entry;
  }

  #meaningOf(value: string): Label | undefined {
    if (this.#spamValues) return this.#spamValues.includes(value) ? "spam" : "ham";
    const truth = truthOf(value);
    if (truth === undefined) return labelOfWord(value);
    return truth === this.#trueMeansSpam ? "spam" : "ham";
  }
}
