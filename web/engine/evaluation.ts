import { core } from "./core.ts";
import { type Label, labelsOf } from "./messages.ts";
import { type Report, reportOnFlags } from "./report.ts";

/** What a model said of held-out messages. Every array is in the order of `rows`. */
export class Evaluation {
  readonly rows: Uint32Array;
  readonly probabilities: Float64Array;
  readonly #actual: Uint8Array;
  readonly #predicted: Uint8Array;

  /** @internal */
  constructor(rows: Uint32Array, actual: Uint8Array, probabilities: Float64Array) {
    this.rows = rows;
    this.probabilities = probabilities;
    this.#actual = actual;
    this.#predicted = core.flag(probabilities, 0.5);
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
}
