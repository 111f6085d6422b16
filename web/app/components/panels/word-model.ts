import type { ModelInfo } from "../../../engine/model.ts";

/** tuned has no plain word counts, so textbook, which is the five functions, stands in for it. */
export const wordModelOf = (chosen: ModelInfo, all: ModelInfo[]): ModelInfo | undefined =>
  chosen.model === "tuned" ? all.find(({ model }) => model === "textbook") : chosen;
