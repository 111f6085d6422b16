// A student's numbers, which may be rounded, and the k that gives them.

import { numberIn } from "./results.ts";

/** What each number could have been before it was written. */
export interface Ranges {
  least: number[];
  most: number[];
  isRounded: boolean;
}

/** Sums in another order end in other digits. */
const NOISE = 1e-8;
const NOISE_NEAR_ONE = 1e-15;

/** The longest cell shows the rounding, as Python drops the zeros that end the others. */
export function rangesOf(cells: string[]): Ranges {
  let [decimals, digits] = [0, 1];
  for (const cell of cells) {
    const [, whole = "", part = "", power = 0] = /(\d*)\.?(\d*)(?:e(.+))?/i.exec(cell.trim()) ?? [];
    decimals = Math.max(decimals, part.length - Number(power));
    digits = Math.max(digits, (whole + part).replace(/^0+/, "").length);
  }
  const values = cells.map(numberIn);
  const slack = values.map((value) => {
    const place = Math.max(-decimals, Math.floor(Math.log10(value)) + 1 - digits);
    return 10 ** place / 2 + NOISE * value + NOISE_NEAR_ONE;
  });
  return {
    least: values.map((value, at) => value - (slack[at] as number)),
    most: values.map((value, at) => value + (slack[at] as number)),
    isRounded: digits < 15,
  };
}

/** Finite at 0 and 1, and even enough in between for a search to follow. */
function logOdds(probability: number): number {
  const within = Math.min(Math.max(probability, 1e-300), 1 - 1e-16);
  return Math.log(within / (1 - within));
}

/** How far apart two probabilities are that are known to differ. */
export const gap = (a: number, b: number): number =>
  (Math.abs(logOdds(a) - logOdds(b)) || 0) + 1e-9;

const POWERS = [
  -12, -10, -8, -6, -5, -4, -3, -2.5, -2, -1.5, -1, -0.6, -0.3, 0, 0.3, 0.6, 1, 2, 3, 4,
];
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** The k with the least misfit: a coarse scan, then a golden-section search round its best. */
export function bestK(misfit: (k: number) => number): number {
  const at = (power: number): number => misfit(10 ** power);
  const scan = POWERS.map(at);
  const best = scan.indexOf(Math.min(...scan));
  if (scan[best] === 0) return 10 ** (POWERS[best] as number);
  let [low, high] = [POWERS[best - 1] ?? -15, POWERS[best + 1] ?? 6];
  let [left, right] = [high - GOLDEN * (high - low), low + GOLDEN * (high - low)];
  let [atLeft, atRight] = [at(left), at(right)];
  while (atLeft > 0 && atRight > 0 && high - low > NOISE / 100) {
    if (atLeft < atRight) {
      [high, right, atRight] = [right, left, atLeft];
      left = high - GOLDEN * (high - low);
      atLeft = at(left);
    } else {
      [low, left, atLeft] = [left, right, atRight];
      right = low + GOLDEN * (high - low);
      atRight = at(right);
    }
  }
  return 10 ** (atLeft < atRight ? left : right);
}

/** The number with the fewest digits near `k` that still fits, as a person would have typed it. */
export function plainest(k: number, fits: (k: number) => boolean): number {
  for (let digits = 1; digits < 12; digits++) {
    const unit = 10 ** (Math.floor(Math.log10(k)) + 1 - digits);
    const near = [Math.round, Math.floor, Math.ceil].map((round) => round(k / unit) * unit);
    const found = near.map((each) => Number(each.toPrecision(digits))).find(fits);
    if (found) return found;
  }
  return k;
}
