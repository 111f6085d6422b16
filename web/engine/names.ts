// The names of the core's enums, by number. cpp/bindings/names.cpp gives them.

import { core } from "./core.ts";
import type { ModelName } from "./settings.ts";

export type Verdict = "ham" | "spam" | "unsure";
export type DatasetUse = "training word models" | "testing word models" | "everything";
export type Field = "text" | "headers" | "alternatives";
export type Stage = "counts" | "word_probs" | "predictions";

/** Asks at first use, since importing the package must not start the core. */
function asked<Name>(ask: () => string[]): () => Name[] {
  let names: Name[] | undefined;
  return () => (names ??= ask() as Name[]);
}

export const modelNames = asked<ModelName>(() => core.modelNames());
export const verdictNames = asked<Verdict>(() => core.verdictNames());
export const useNames = asked<DatasetUse>(() => core.useNames());
export const fieldNames = asked<Field>(() => core.fieldNames());
export const stageNames = asked<Stage>(() => core.stageNames());
