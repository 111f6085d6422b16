import { SpamlabError } from "./errors.ts";
import type { Explanation } from "./reasons.ts";
import { number } from "./settings.ts";

export interface Clue {
  text: string;
  share: number;
}

/** The pieces that weigh most either way, with a word's repeats taken together. */
export function strongestClues(explanation: Explanation, count: number = Infinity): Clue[] {
  const pieces = explanation?.pieces;
  if (!Array.isArray(pieces))
    throw new SpamlabError("strongestClues needs what explain gives.", "setting");
  const clues = new Map<string, Clue>();
  for (const { text, share } of pieces) {
    const clue = clues.get(text.toLowerCase()) ?? { text, share: 0 };
    clue.share += share;
    clues.set(text.toLowerCase(), clue);
  }
  return [...clues.values()]
    .filter((clue) => clue.share !== 0)
    .sort((a, b) => Math.abs(b.share) - Math.abs(a.share))
    .slice(0, number("count", count));
}
