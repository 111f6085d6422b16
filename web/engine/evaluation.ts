import { core } from "./core.ts";
import { joined } from "./joined.ts";
import { type Label, labelsOf } from "./messages.ts";
import { type Report, reportOnFlags } from "./report.ts";
import { number, wholeNumber } from "./settings.ts";

/** One point per distinct probability, from the highest down. */
export interface Curves {
  thresholds: Float64Array;
  falsePositiveRate: Float64Array;
  recall: Float64Array;
  precision: Float64Array;
  /** NaN unless both classes were tested. */
  rocArea: number;
  averagePrecision: number;
  /** Expected calibration error, over ten equal bins. */
  calibrationError: number;
}

export interface Spread {
  mean: number;
  deviation: number;
  lowest: number;
  highest: number;
}

/** One model's test. Flags are 1 for spam, or for a text that no training message has. */
export interface Fold {
  rows: Uint32Array;
  actual: Uint8Array;
  unseen: Uint8Array;
  probabilities: Float64Array;
  threshold: number;
}

/** What models said of messages that they were not trained on, fold after fold. */
export class Evaluation {
  /** The rows that were tested. Everything else here is in this order. */
  readonly rows: Uint32Array;
  readonly probabilities: Float64Array;
  readonly folds: readonly Fold[];
  readonly #actual: Uint8Array;
  readonly #predicted: Uint8Array;

  /** @internal */
  constructor(folds: readonly Fold[]) {
    this.folds = folds;
    this.rows = joined(
      folds.map((fold) => fold.rows),
      Uint32Array,
    );
    this.probabilities = joined(
      folds.map((fold) => fold.probabilities),
      Float64Array,
    );
    this.#actual = joined(
      folds.map((fold) => fold.actual),
      Uint8Array,
    );
    this.#predicted = joined(
      folds.map((fold) => core.flag(fold.probabilities, fold.threshold)),
      Uint8Array,
    );
  }

  /** scikit-learn's `y_test`. */
  actual(): Label[] {
    return labelsOf(this.#actual);
  }

  /** scikit-learn's `y_pred`. */
  predicted(): Label[] {
    return labelsOf(this.#predicted);
  }

  report(digits?: number): Report {
    return reportOnFlags(this.#actual, this.#predicted, digits);
  }

  /** How many test messages have a copy or near-copy in training, and the report on the rest. */
  withoutCopies(digits?: number): { copies: number; report?: Report } {
    const unseen = joined(
      this.folds.map((fold) => fold.unseen),
      Uint8Array,
    );
    const copies = unseen.reduce((left, flag) => left - flag, unseen.length);
    // A typed array's own filter is several times slower.
    const kept = (flags: Uint8Array): Uint8Array => {
      const some = new Uint8Array(flags.length);
      let count = 0;
      for (let at = 0; at < flags.length; at++) if (unseen[at]) some[count++] = flags[at] as number;
      return some.subarray(0, count);
    };
    if (copies === unseen.length) return { copies };
    return { copies, report: reportOnFlags(kept(this.#actual), kept(this.#predicted), digits) };
  }

  /** How the scores vary from fold to fold. */
  spread(): { accuracy: Spread; spamF1: Spread } {
    const reports = this.folds.map((fold) => new Evaluation([fold]).report().values);
    return {
      accuracy: core.spread(Float64Array.from(reports, (report) => report.accuracy)),
      spamF1: core.spread(Float64Array.from(reports, (report) => report.spam?.["f1-score"] ?? 0)),
    };
  }

  curves(): Curves {
    return core.curves(this.#actual, this.probabilities);
  }

  /** @internal The standard error of the ROC area on so many messages, if the true one is `area`. */
  rocAreaError(area: number): number {
    const spams = this.#actual.reduce((sum, flag) => sum + flag, 0);
    return core.rocAreaError(area, spams, this.#actual.length - spams);
  }

  /** Messages per step of log odds, from `-reach` to `reach`. The end bins take the rest. */
  histogram(bins: number, reach: number): Record<Label, Uint32Array> {
    const counts = core.histogram(
      this.#actual,
      this.probabilities,
      wholeNumber("bins", bins),
      number("reach", reach),
    );
    return { ham: counts.slice(0, bins), spam: counts.slice(bins) };
  }

  /** The same scores, judged at another threshold. */
  at(threshold: number): Evaluation {
    number("The threshold", threshold);
    return new Evaluation(this.folds.map((fold) => ({ ...fold, threshold })));
  }
}
