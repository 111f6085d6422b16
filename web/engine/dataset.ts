import type { ModelSettings } from "#core";
import { core } from "./core.ts";
import { SpamlabError } from "./errors.ts";
import { Evaluation } from "./evaluation.ts";
import { Labelled, rowRange } from "./labelled.ts";
import { Model } from "./model.ts";
import { type DatasetUse, modelNames } from "./names.ts";
import { disposing } from "./native.ts";
import { checkOptions, EVALUATION, only, PROGRESS, SPLITTING, TRAINING } from "./options.ts";
import { reporting } from "./progress.ts";
import {
  choice,
  DEFAULTS,
  type EvaluateOptions,
  type ModelOptions,
  number,
  type ProgressOptions,
  type SplitOptions,
  type TrainOptions,
  wholeNumber,
} from "./settings.ts";

/** Row numbers, from 0. */
export interface Split {
  train: Uint32Array;
  test: Uint32Array;
}

/** A plain array will do, if nothing in it would be coerced. */
function rowList(rows: Uint32Array): Uint32Array {
  if (rows instanceof Uint32Array) return rows;
  if (!Array.isArray(rows)) throw new SpamlabError("Rows must be an array of numbers.", "setting");
  return Uint32Array.from(rows as number[], (row) => wholeNumber("A row", row));
}

function coreSettings(options: ModelOptions): ModelSettings {
  const { model = DEFAULTS.model, k = DEFAULTS.k, unseenWords = DEFAULTS.unseenWords } = options;
  return {
    kind: choice("The model", model, modelNames()),
    k: number("k", k),
    skipsUnseenWords: choice("unseenWords", unseenWords, ["count", "skip"]) === 1,
  };
}

const baseFile = ({ base }: TrainOptions): Uint8Array => base?.save() ?? new Uint8Array();

export function useFor(
  { model = DEFAULTS.model, maxBlocked }: TrainOptions,
  isTested: boolean,
): DatasetUse {
  if (model === "tuned") return "everything";
  return isTested || maxBlocked !== undefined ? "testing word models" : "training word models";
}

/** Labelled messages, tokenized once for any number of models and splits. */
export class Dataset extends Labelled {
  /** The same for the same texts and labels in the same order. */
  fingerprint(): string {
    return core.fingerprint(this.handle) as string;
  }

  /** The same rows, in the same order, as scikit-learn's `train_test_split`. */
  split(options: SplitOptions = {}): Split {
    checkOptions("split", options, SPLITTING);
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
    checkOptions("train", options, TRAINING);
    const { maxBlocked, onProgress } = options;
    if (maxBlocked !== undefined && options.threshold !== undefined) {
      throw new SpamlabError("Give a threshold or a share to block, not both.", "setting");
    }
    const threshold =
      maxBlocked === undefined
        ? options.threshold
        : this.thresholdChooser(options, rows)(maxBlocked);
    const model = new Model(
      reporting(onProgress, (report) =>
        core.train(this.handle, rowList(rows), coreSettings(options), baseFile(options), report),
      ),
    );
    try {
      model.decide({ threshold, unsure: options.unsure });
    } catch (error) {
      model.dispose();
      throw error;
    }
    return model;
  }

  /** Cross-validates within `rows` once. The result gives the threshold for any share to block. */
  thresholdChooser(options: TrainOptions, rows: Uint32Array): (maxBlocked: number) => number {
    checkOptions("thresholdChooser", options, TRAINING);
    const ham = reporting(options.onProgress, (report) =>
      core.heldOutHam(this.handle, rowList(rows), coreSettings(options), baseFile(options), report),
    );
    return (maxBlocked) => core.thresholdFor(number("The share to block", maxBlocked), ham);
  }

  /** Scores the test rows with a model that was trained on the training rows. */
  test(model: Model, split: Split): Evaluation {
    if (!(model instanceof Model)) throw new SpamlabError("test needs a model.", "setting");
    return this.tester(split)(model);
  }

  /** @internal Tests several models on one split, and looks for its copies only once. */
  tester(split: Split): (model: Model) => Evaluation {
    const rows = rowList(split?.test);
    const actual = new Uint8Array(rows.length);
    for (let at = 0; at < rows.length; at++)
      actual[at] = this.spamFlags[rows[at] as number] as number;
    const unseen = core.unseenFlags(this.handle, { train: rowList(split.train), test: rows });
    return (model) => {
      const probabilities = core.scoreRows(model.handle, this.handle, rows);
      return new Evaluation([
        { rows, actual, unseen, probabilities, threshold: model.info().threshold },
      ]);
    };
  }

  /** Trains and tests once per split. */
  evaluate(options: EvaluateOptions = {}, given?: Split[]): Evaluation {
    checkOptions("evaluate", options, EVALUATION);
    const splits = given ?? this.#splitsFor(options);
    if (!Array.isArray(splits) || splits.length === 0)
      throw new SpamlabError("The splits must be an array of { train, test }.", "setting");
    const folds = splits.flatMap((split, index) => {
      const onProgress = (done: number): void =>
        options.onProgress?.((index + done) / splits.length);
      const trained = this.train({ ...only(TRAINING, options), onProgress }, rowList(split?.train));
      return disposing(trained, (model) => this.test(model, split).folds);
    });
    return new Evaluation(folds);
  }

  /** The rows whose labels a `tuned` model of the other rows doubts, most suspect first. */
  suspects(options: ProgressOptions = {}): { rows: Uint32Array; probabilities: Float64Array } {
    checkOptions("suspects", options, PROGRESS);
    const pairs = reporting(options.onProgress, (report) => core.suspects(this.handle, report));
    return {
      rows: Uint32Array.from(pairs.filter((_, at) => at % 2 === 0)),
      probabilities: pairs.filter((_, at) => at % 2 === 1),
    };
  }

  #splitsFor(options: EvaluateOptions): Split[] {
    return options.folds === undefined
      ? [this.split(only(SPLITTING, options))]
      : this.folds(options.folds, options.seed);
  }
}
