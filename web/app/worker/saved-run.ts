// Labelled messages meet a saved run. Its models are opened afresh, so the run stays as it is.

import { load, type Model, type ModelName } from "../../engine/index.ts";
import { type Filter, type Judge, judgeOf, learnedBy, type SavedRun } from "../filter.ts";
import type { OnProgress } from "./progress.ts";
import { Run, type Tested, testedBy } from "./run.ts";
import type { Study } from "./study.ts";
import { wordsToKeep } from "./words.ts";

export interface NewTest {
  run: string;
  judge: Judge;
  tested: Tested;
  /** It is known to have learned these very messages. */
  isLearned: boolean;
}

async function withModels<T>({ files }: SavedRun, use: (models: Model[]) => T): Promise<T> {
  const models = await Promise.all(files.map(load));
  try {
    return use(models);
  } finally {
    for (const model of models) model.dispose();
  }
}

export function testAnew(saved: SavedRun, filter: Filter, study: Study): Promise<NewTest> {
  return withModels(saved, (models) => {
    const run = new Run(saved, models, async () => study);
    const name = run.names.includes(filter.model) ? filter.model : (run.names[0] as ModelName);
    const model = run.model(filter, name);
    const judge = judgeOf(filter.name, model.info());
    const tested = testedBy(study.test(model), judge.threshold);
    const isLearned = learnedBy(saved).includes(study.fingerprint);
    return { run: saved.id, judge, tested, isLearned };
  });
}

/** A filter's corrections are not in its run, so they can still be undone afterwards. */
export async function taught(
  saved: SavedRun,
  study: Study,
  name: string,
  onProgress: OnProgress,
): Promise<SavedRun> {
  const { fingerprint, counts } = study;
  if (learnedBy(saved).includes(fingerprint))
    throw new Error(`This filter has already learned from the messages of ${name}.`);
  return withModels(saved, (models) => {
    for (const model of models) study.teach(model, onProgress);
    return {
      id: `${saved.id} + ${fingerprint}`,
      files: models.map((model) => model.save()),
      tunedWords: wordsToKeep(models, saved.tunedWords),
      teaching: { name, counts, learned: [...learnedBy(saved), fingerprint] },
    };
  });
}
