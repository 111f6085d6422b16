import type { ModelSettings } from "#core";
import { core } from "./core.ts";
import { SpamlabError } from "./errors.ts";
import { Evaluation } from "./evaluation.ts";
import { type DatasetUse, Labelled, rowRange } from "./labelled.ts";
import { Model } from "./model.ts";
import { disposing } from "./native.ts";
import {
  choice,
  DEFAULTS,
  type EvaluateOptions,
  MODEL_NAMES,
  type ModelOptions,
  number,
  type SplitOptions,
  type TrainOptions,
  wholeNumber,
} from "./settings.ts";

/** Row numbers, from 0. */
export interface Split {
  train: Uint32Array;
  test: Uint32Array;
}

function coreSettings(options: ModelOptions): ModelSettings {
  const { model = DEFAULTS.model, k = DEFAULTS.k, unseenWords = DEFAULTS.unseenWords } = options;
  return {
    kind: choice("The model", model, MODEL_NAMES),
    k: number("k", k),
    skipsUnseenWords: choice("unseenWords", unseenWords, ["count", "skip"]) === 1,
  };
}

export function useFor(
  { model = DEFAULTS.model, maxBlocked }: TrainOptions,
  isTested: boolean,
): DatasetUse {
  if (model === "tuned") return "everything";
  return isTested || maxBlocked !== undefined ? "testing word models" : "training word models";
}

const ignore = (): void => {};

/** Labelled messages, tokenized once for any number of models and splits. */
export class Dataset extends Labelled {
  /** The same for the same texts and labels in the same order. */
  fingerprint(): string {
    return core.fingerprint(this.handle) as string;
  }

  /** The same rows, in the same order, as scikit-learn's `train_test_split`. */
  split(options: SplitOptions = {}): Split {
    const { testSize = DEFAULTS.testSize, seed = DEFAULTS.seed, stratify = false } = options;
    const size = number("The test size", testSize);
    return core.split(this.handle, size, wholeNumber("The seed", seed), stratify);
  }

  /** The same rows as scikit-learn's `StratifiedKFold(count, shuffle=True, random_state=seed)`. */
  folds(count: number, seed: number = DEFAULTS.seed): Split[] {
    return core.folds(
      this.handle,
      wholeNumber("The number of folds", count),
      wholeNumber("The seed", seed),
    );
  }

  train(options: TrainOptions = {}, rows: Uint32Array = rowRange(0, this.size)): Model {
    const { maxBlocked, onProgress } = options;
    if (maxBlocked !== undefined && options.threshold !== undefined) {
      throw new SpamlabError("Give a threshold or a share to block, not both.", "setting");
    }
    const threshold =
      maxBlocked === undefined
        ? options.threshold
        : this.thresholdChooser(options, rows)(maxBlocked);
    const model = new Model(
      core.train(this.handle, rows, coreSettings(options), onProgress ?? ignore),
    );
    model.decide({ threshold, unsure: options.unsure });
    return model;
  }

  /** Cross-validates within `rows` once. The result gives the threshold for any share to block. */
  thresholdChooser(options: TrainOptions, rows: Uint32Array): (maxBlocked: number) => number {
    const ham = core.heldOutHam(
      this.handle,
      rows,
      coreSettings(options),
      options.onProgress ?? ignore,
    );
    return (maxBlocked) => core.thresholdFor(number("The share to block", maxBlocked), ham);
  }

  /** Scores the test rows with a model that was trained on the training rows. */
  test(model: Model, split: Split): Evaluation {
    const rows = split.test;
    const probabilities = core.scoreRows(model.handle, this.handle, rows);
    const actual = new Uint8Array(rows.length);
    for (let at = 0; at < rows.length; at++)
      actual[at] = this.spamFlags[rows[at] as number] as number;
    const unseen = core.unseenFlags(this.handle, split);
    return new Evaluation([
      { rows, actual, unseen, probabilities, threshold: model.info().threshold },
    ]);
  }

  /** Trains and tests once per split. */
  evaluate(options: EvaluateOptions = {}, splits = this.#splitsFor(options)): Evaluation {
    const folds = splits.flatMap((split, index) => {
      const onProgress = (done: number): void =>
        options.onProgress?.((index + done) / splits.length);
      const trained = this.train({ ...options, onProgress }, split.train);
      return disposing(trained, (model) => this.test(model, split).folds);
    });
    return new Evaluation(folds);
  }

  #splitsFor(options: EvaluateOptions): Split[] {
    return options.folds === undefined
      ? [this.split(options)]
      : this.folds(options.folds, options.seed);
  }
}
