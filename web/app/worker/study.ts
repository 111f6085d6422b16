// A data set, and the training and testing done on it.

import {
  Dataset,
  type Evaluation,
  type Label,
  type Message,
  type Model,
  type ModelName,
  type Report,
  type Spread,
} from "../../engine/index.ts";
import { textOf } from "../../engine/messages.ts";
import { MODEL_NAMES, type ModelOptions, type SplitOptions } from "../../engine/settings.ts";
import type { LabelledMessages } from "../../readers/read.ts";
import { type OnProgress, reporter } from "./progress.ts";

export type Settings = Required<Omit<ModelOptions, "model"> & SplitOptions>;

export interface Sample {
  row: number;
  label: Label;
  start: string;
}

export interface CrossValidation {
  model: ModelName;
  report: Report;
  accuracy: Spread;
}

const BEST_FIRST = MODEL_NAMES.toReversed();
const FOLDS = 5;
const SAMPLES_PER_CLASS = 2;

export class Study {
  readonly read: LabelledMessages;
  readonly #data: Dataset;

  constructor(read: LabelledMessages) {
    this.read = read;
    this.#data = new Dataset(read.messages, read.labels);
  }

  trainAndTest(
    settings: Settings,
    onProgress: OnProgress,
  ): { models: Model[]; evaluations: Map<ModelName, Evaluation> } {
    const split = this.#data.split(settings);
    const evaluations = new Map<ModelName, Evaluation>();
    const models = BEST_FIRST.map((name) => {
      const report = reporter(`Training ${name}`, onProgress);
      report(0);
      const model = this.#data.train({ ...settings, model: name, onProgress: report }, split.train);
      onProgress({ step: `Testing ${name}`, done: 1 });
      evaluations.set(name, this.#data.test(model, split));
      return model;
    });
    return { models, evaluations };
  }

  crossValidate(settings: Settings, onProgress: OnProgress): CrossValidation[] {
    return BEST_FIRST.map((model) => {
      const report = reporter(`Cross-validating ${model}`, onProgress);
      const evaluation = this.#data.evaluate({
        ...settings,
        model,
        folds: FOLDS,
        onProgress: report,
      });
      return { model, report: evaluation.report(), accuracy: evaluation.spread().accuracy };
    });
  }

  thresholdFor(
    model: ModelName,
    share: number,
    settings: Settings,
    onProgress: OnProgress,
  ): number {
    const { train } = this.#data.split(settings);
    const options = {
      ...settings,
      model,
      onProgress: reporter("Choosing a threshold", onProgress),
    };
    return this.#data.thresholdChooser(options, train)(share);
  }

  trainOnAll(
    model: ModelName,
    threshold: number,
    settings: Settings,
    onProgress: OnProgress,
  ): Model {
    const report = reporter("Training on every message", onProgress);
    return this.#data.train({ ...settings, model, threshold, onProgress: report });
  }

  /** A few held-out messages to try, with no copy in the training part where possible. */
  samples({ rows, folds }: Evaluation): Sample[] {
    const first = Array.from(rows.subarray(0, 2000), (row, at) => {
      const text = textOf(this.read.messages[row] as Message);
      const isHandy = folds[0]?.unseen[at] && text.length >= 30 && text.length <= 400;
      return {
        row,
        label: this.read.labels[row] as Label,
        start: text.slice(0, 80),
        rank: isHandy ? 0 : 1,
      };
    }).sort((a, b) => a.rank - b.rank);
    return ["spam", "ham"].flatMap((label) =>
      first.filter((sample) => sample.label === label).slice(0, SAMPLES_PER_CLASS),
    );
  }
}
