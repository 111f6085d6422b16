import { SpamlabError } from "../engine/errors.ts";
import { disposing } from "../engine/native.ts";
import type { ReadOptions } from "../readers/answers.ts";
import { countsOf } from "../readers/plan.ts";
import { describeCounts } from "../readers/summary.ts";
import { readLabelled } from "./read.ts";
import { requireRewritable, rewrite } from "./rewrite.ts";
import { loadModel, namesReady } from "./saved-model.ts";
import { sourcesOf } from "./sources.ts";
import { note, showProgress } from "./terminal.ts";

interface Options extends ReadOptions {
  load: string;
}

export async function learn(paths: string[], options: Options): Promise<void> {
  if (namesReady(options.load)) {
    throw new SpamlabError(
      "The ready-made filter cannot be rewritten. Build on it with `spamlab train --base ready`.",
      "setting",
    );
  }
  const sources = sourcesOf(paths);
  await requireRewritable(options.load);
  const [{ messages, labels, plan }] = await readLabelled([sources], options, "either class");
  let total = "";
  await rewrite(options.load, async (file) =>
    disposing(await loadModel(options.load, file), (model) => {
      showProgress((onProgress) => model.teach(messages, labels, { onProgress }));
      total = describeCounts({ ...model.info(), skipped: 0 });
      return model.save();
    }),
  );
  const taught = describeCounts({ ...countsOf(plan.entries), skipped: 0 });
  note(`Taught ${options.load} ${taught}. It has now counted ${total}.`);
}
