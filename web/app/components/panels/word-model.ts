import type { ModelInfo } from "../../../engine/model.ts";

/** The five functions need plain word counts, which tuned does not have. */
export const wordModelOf = (chosen: ModelInfo, all: ModelInfo[]): ModelInfo | undefined =>
  [chosen, ...all].find(({ model }) => model !== "tuned");
