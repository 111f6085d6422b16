import { useFor } from "../engine/dataset.ts";
import { only, TRAINING } from "../engine/options.ts";
import type { TrainOptions } from "../engine/settings.ts";
import type { ReadOptions } from "../readers/answers.ts";
import { MODEL_FILE, requireReplaceable, writeWhole } from "./files.ts";
import { readDataset } from "./read.ts";
import { baseCalled, namesReady } from "./saved-model.ts";
import { sourcesOf } from "./sources.ts";
import { note, showProgress } from "./terminal.ts";

interface Options extends Omit<TrainOptions, "base">, ReadOptions {
  base?: string;
  output: string;
}

export async function train(paths: string[], given: Options): Promise<void> {
  const sources = sourcesOf(paths);
  const options = { ...given, base: await baseCalled(given.base) };
  const baseFile = given.base === undefined || namesReady(given.base) ? [] : [given.base];
  requireReplaceable(given.output, MODEL_FILE, [...paths, ...baseFile]);
  const { data } = await readDataset([sources], options, { use: useFor(options, false) });
  const model = showProgress((onProgress) =>
    data.train({ ...only(TRAINING, options), onProgress }),
  );
  const file = model.save();
  await writeWhole(options.output, file);
  const { model: name, threshold } = model.info();
  const size = `${Math.ceil(file.length / 1000)} KB`;
  note(`Wrote ${options.output}: a ${name} model of ${size}, with threshold ${threshold}.`);
  if (name !== "tuned") note("It lists every word of the training messages.");
}
