import type { Label } from "../engine/messages.ts";
import type { Verdict } from "../engine/model.ts";

export const LABEL_NAMES: Record<Verdict, string> = { spam: "Spam", ham: "Ham", unsure: "Unsure" };

export { grouped as count } from "../readers/summary.ts";

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** Never rounds up to a certainty. */
export function chance(probability: number): string {
  if (probability > 0.999) return "over 99.9%";
  return probability < 0.001 ? "under 0.1%" : percent(probability);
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
