import { core } from "./core.ts";
import { type Label, spamFlagsOf } from "./messages.ts";
import { wholeNumber } from "./settings.ts";

export interface Scores {
  precision: number;
  recall: number;
  "f1-score": number;
  support: number;
}

/** What scikit-learn gives with `output_dict=True`. */
export interface ReportValues {
  ham?: Scores;
  spam?: Scores;
  accuracy: number;
  "macro avg": Scores;
  "weighted avg": Scores;
}

export interface Confusion {
  hamPassed: number;
  hamBlocked: number;
  spamMissed: number;
  spamCaught: number;
}

export interface Report {
  /** The string that scikit-learn's `classification_report` returns. */
  text: string;
  values: ReportValues;
  confusion: Confusion;
  /** Matthews correlation coefficient. */
  mcc: number;
}

/** @internal */
export function reportOnFlags(actual: Uint8Array, predicted: Uint8Array, digits = 2): Report {
  const metrics = core.measure(actual, predicted);
  const named = ({ precision, recall, f1, support }: typeof metrics.macro): Scores => ({
    precision,
    recall,
    "f1-score": f1,
    support,
  });
  return {
    text: core.reportText(metrics, wholeNumber("digits", digits, 100)),
    values: {
      ...(metrics.hasHam && { ham: named(metrics.ham) }),
      ...(metrics.hasSpam && { spam: named(metrics.spam) }),
      accuracy: metrics.accuracy,
      "macro avg": named(metrics.macro),
      "weighted avg": named(metrics.weighted),
    },
    confusion: metrics.confusion,
    mcc: metrics.mcc,
  };
}

export type Range = [low: number, high: number];

/** Where the share of hits would lie, 19 times in 20, on many more such messages. */
export function likelyRange(hits: number, misses: number): Range {
  return [...core.likelyRange(hits, misses)] as Range;
}

export function classificationReport(
  actual: readonly Label[],
  predicted: readonly Label[],
  digits?: number,
): Report {
  return reportOnFlags(spamFlagsOf(actual), spamFlagsOf(predicted), digits);
}
