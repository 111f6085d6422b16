import type { Dataset as CoreDataset } from "#core";
import { sendInBatches } from "./batch.ts";
import { core } from "./core.ts";
import { SpamlabError } from "./errors.ts";
import { Evaluation } from "./evaluation.ts";
import { type Label, type Message, spamFlagsOf } from "./messages.ts";
import { Model } from "./model.ts";
import { Native } from "./native.ts";
import {
  choice,
  DEFAULTS,
  MODEL_NAMES,
  type ModelOptions,
  number,
  type SplitOptions,
  wholeNumber,
} from "./settings.ts";

/** Row numbers, from 0. */
export interface Split {
  train: Uint32Array;
  test: Uint32Array;
}

export function rowRange(from: number, to: number): Uint32Array {
  const rows = new Uint32Array(to - from);
  for (let at = 0; at < rows.length; at++) rows[at] = from + at;
  return rows;
}

/** Labelled messages, tokenized once for any number of models and splits. */
export class Dataset extends Native<CoreDataset> {
  readonly #spamFlags: Uint8Array;

  constructor(messages: readonly Message[], labels: readonly Label[]) {
    const spamFlags = spamFlagsOf(labels);
    if (Array.isArray(messages) && messages.length !== labels.length) {
      throw new SpamlabError(`There are ${messages.length} messages but ${labels.length} labels.`);
    }
    super(core.newDataset());
    this.#spamFlags = spamFlags;
    try {
      sendInBatches(messages, (from, to) =>
        core.addBatch(this.handle, spamFlags.subarray(from, to)),
      );
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  get size(): number {
    return this.#spamFlags.length;
  }

  /** The same rows, in the same order, as scikit-learn's `train_test_split`. */
  split(options: SplitOptions = {}): Split {
    const { testSize = DEFAULTS.testSize, seed = DEFAULTS.seed, stratify = false } = options;
    const size = number("The test size", testSize);
    return core.split(this.handle, size, wholeNumber("The seed", seed), stratify);
  }

  train(options: ModelOptions = {}, rows: Uint32Array = rowRange(0, this.size)): Model {
    const { model = DEFAULTS.model, k = DEFAULTS.k, unseenWords = DEFAULTS.unseenWords } = options;
    const kind = choice("The model", model, MODEL_NAMES);
    const skipsUnseen = choice("unseenWords", unseenWords, ["count", "skip"]) === 1;
    return new Model(core.train(this.handle, rows, kind, number("k", k), skipsUnseen));
  }

  /** Scores the test rows with a model that was trained on the others. */
  test(model: Model, { test }: Split): Evaluation {
    const probabilities = core.scoreRows(model.handle, this.handle, test);
    const actual = Uint8Array.from(test, (row) => this.#spamFlags[row] as number);
    return new Evaluation(test, actual, probabilities);
  }
}
