// Views of one model's test: the messages in a cell of the matrix, and the charts.

import type { Evaluation, Label } from "../../engine/index.ts";
import { type MessageList, textOf } from "../../engine/messages.ts";
import { BINS, REACH } from "../score-axis.ts";

export interface MatrixCell {
  actual: Label;
  predicted: Label;
}

export interface MessagePage {
  total: number;
  messages: { row: number; start: string; probability: number }[];
}

export type Point = [x: number, y: number];

/** The corner of a curve where it bends. Each axis covers `span`, from `origin`. */
export interface Zoomed {
  origin: Point;
  span: number;
  points: Point[];
}

export interface Charts {
  histogram: Record<Label, Uint32Array>;
  /** Unset where the curve is a bare right angle. */
  roc?: Zoomed;
  precisionRecall?: Zoomed;
  rocArea: number;
  averagePrecision: number;
}

const SHOWN_CHARACTERS = 300;
/** Points closer than this would share a pixel. */
const LEAST_STEP = 0.003;
const SPANS = [0.02, 0.1, 0.2, 0.5];

/** The most confident first. */
export function messagesIn(
  evaluation: Evaluation,
  messages: MessageList,
  cell: MatrixCell,
  search: string,
  [from, to]: [number, number],
): MessagePage {
  const { rows, probabilities } = evaluation;
  const [actual, predicted] = [evaluation.actual(), evaluation.predicted()];
  const textAt = (at: number): string => textOf(messages.at(rows[at] as number));
  const wanted = search.trim().toLowerCase();
  const found = [...rows.keys()].filter(
    (at) =>
      actual[at] === cell.actual &&
      predicted[at] === cell.predicted &&
      (!wanted || textAt(at).toLowerCase().includes(wanted)),
  );
  const sign = cell.predicted === "spam" ? -1 : 1;
  found.sort((a, b) => sign * ((probabilities[a] as number) - (probabilities[b] as number)));
  return {
    total: found.length,
    messages: found.slice(from, to).map((at) => ({
      row: rows[at] as number,
      start: textAt(at).slice(0, SHOWN_CHARACTERS),
      probability: probabilities[at] as number,
    })),
  };
}

/** A perfect model's curve would pass through [idealX, 1]. */
function zoomed(
  first: Point,
  xs: Float64Array,
  ys: Float64Array,
  idealX: 0 | 1,
): Zoomed | undefined {
  const gapAt = (x: number, at: number): number =>
    Math.max(Math.abs(x - idealX), 1 - (ys[at] as number));
  const nearest = xs.reduce((least, x, at) => Math.min(least, gapAt(x, at)), 1);
  if (!(nearest > 0)) return undefined;
  const span = SPANS.find((each) => each >= 3 * nearest) ?? 1;
  const points = [first];
  xs.forEach((x, at) => {
    const y = ys[at] as number;
    const [lastX, lastY] = points.at(-1) as Point;
    if (Math.abs(x - lastX) + Math.abs(y - lastY) > LEAST_STEP * span) points.push([x, y]);
  });
  return { origin: [idealX * (1 - span), 1 - span], span, points };
}

export function chartsOf(evaluation: Evaluation): Charts {
  const { falsePositiveRate, recall, precision, rocArea, averagePrecision } = evaluation.curves();
  return {
    histogram: evaluation.histogram(BINS, REACH),
    roc: zoomed([0, 0], falsePositiveRate, recall, 0),
    precisionRecall: zoomed([0, 1], recall, precision, 1),
    rocArea,
    averagePrecision,
  };
}
