import type { Label } from "../engine/messages.ts";
import type { Verdict } from "../engine/names.ts";
import type { Range } from "../engine/report.ts";

export const LABEL_NAMES: Record<Verdict, string> = { spam: "Spam", ham: "Ham", unsure: "Unsure" };

/** Goes wherever the ready-made filter is named. */
export const READY_MADE_NOTE = "English, from model-written and model-labelled messages";

export { grouped as count } from "../readers/summary.ts";

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** Never rounds up to a certainty. */
export function chance(probability: number): string {
  if (probability > 0.999) return "over 99.9%";
  return probability < 0.001 ? "under 0.1%" : percent(probability);
}

const FINEST_GAP = 1e-12;

/** Has as many digits as it takes to show how far the threshold is from 0 and from 1. */
export function thresholdText(threshold: number): string {
  const gap = Math.min(threshold, 1 - threshold);
  if (gap <= 0) return `${100 * threshold}%`;
  if (gap < FINEST_GAP) return threshold < 0.5 ? "under 0.0000000001%" : "over 99.9999999999%";
  const decimals = Math.max(1, 1 - Math.floor(Math.log10(100 * gap)));
  return `${(100 * threshold).toFixed(decimals).replace(/\.?0+$/, "")}%`;
}

/** A share of fewer messages than this is shown with its range. */
export const FEW_MESSAGES = 100;

/** Rounded outwards, so that it never claims more than is known. */
export function rangeText([low, high]: Range): string {
  return `${Math.floor(100 * low)}–${Math.min(100, Math.ceil(100 * high))}%`;
}

export function signed(value: number): string {
  return `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(2)}`;
}

/** Which class a share of the log odds speaks for. */
export function sideOf(logOdds: number): Label {
  return logOdds > 0 ? "spam" : "ham";
}

export function significant(value: number): string {
  return value.toPrecision(3);
}
