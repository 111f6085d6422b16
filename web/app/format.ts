import type { Verdict } from "../engine/model.ts";

export const LABEL_NAMES: Record<Verdict, string> = { spam: "Spam", ham: "Ham", unsure: "Unsure" };

export function count(value: number): string {
  return value.toLocaleString("en");
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** Never rounds up to a certainty. */
export function chance(probability: number): string {
  if (probability > 0.999) return "over 99.9%";
  return probability < 0.001 ? "under 0.1%" : percent(probability);
}
