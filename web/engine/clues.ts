import type { Explanation } from "./reasons.ts";

export interface Clue {
  text: string;
  share: number;
}

/** The pieces that weigh most either way, with a word's repeats taken together. */
export function strongestClues({ pieces }: Explanation, count: number): Clue[] {
  const clues = new Map<string, Clue>();
  for (const { text, share } of pieces) {
    const clue = clues.get(text.toLowerCase()) ?? { text, share: 0 };
    clue.share += share;
    clues.set(text.toLowerCase(), clue);
  }
  return [...clues.values()]
    .filter((clue) => clue.share !== 0)
    .sort((a, b) => Math.abs(b.share) - Math.abs(a.share))
    .slice(0, count);
}
