import { useFor } from "../engine/dataset.ts";
import type { Evaluation } from "../engine/evaluation.ts";
import { rowRange } from "../engine/labelled.ts";
import type { MessageList } from "../engine/messages.ts";
import { EVALUATION, only } from "../engine/options.ts";
import type { EvaluateOptions } from "../engine/settings.ts";
import type { ReadOptions } from "../readers/answers.ts";
import { csvChunks, predictionRows } from "../readers/csv-export.ts";
import { countsOf, type Plan } from "../readers/plan.ts";
import { skipsOf } from "../readers/settle.ts";
import type { Source } from "../readers/source.ts";
import { PREDICTIONS_FILE, requireReplaceable, writeWhole } from "./files.ts";
import { readDataset, readLabelled } from "./read.ts";
import { baseCalled, modelCalled } from "./saved-model.ts";
import { sourcesOf } from "./sources.ts";
import { note, print, printJson, showProgress } from "./terminal.ts";

interface Options extends Omit<EvaluateOptions, "base">, ReadOptions {
  base?: string;
  digits: number;
  json?: boolean;
  load?: string;
  predictions?: string;
  test?: string[];
}

function noteContext(evaluation: Evaluation, { digits, folds, maxBlocked }: Options): void {
  if (maxBlocked !== undefined) {
    const thresholds = evaluation.folds.map((fold) => fold.threshold).join(", ");
    note(`Threshold, chosen on the training messages alone: ${thresholds}`);
  }
  if (folds) {
    for (const [key, spread] of Object.entries(evaluation.spread())) {
      const [mean, deviation, lowest, highest] = Object.values(spread).map((value) =>
        value.toFixed(4),
      );
      const name = key === "accuracy" ? "Accuracy" : "Spam F1";
      note(`${name} over ${folds} folds: ${mean} ± ${deviation}, from ${lowest} to ${highest}.`);
    }
  }
  const { copies, report } = evaluation.withoutCopies(digits);
  if (copies === 0) return;
  const copied = `${copies} of the ${evaluation.rows.length} test messages have a copy or near-copy in the training part`;
  note(
    report
      ? `${copied}. On the unseen ones alone:\n${report.text}`
      : `${copied}, so this report says nothing about unseen messages.`,
  );
}

function summary(evaluation: Evaluation, { folds, load }: Options): object {
  const { values, confusion, mcc } = evaluation.report();
  const { rocArea, averagePrecision, calibrationError } = evaluation.curves();
  const { copies, report } = evaluation.withoutCopies();
  return {
    report: values,
    confusion,
    mcc,
    rocArea,
    averagePrecision,
    calibrationError,
    thresholds: evaluation.folds.map((fold) => fold.threshold),
    // A model file does not hold its training messages, so their copies cannot be told.
    ...(load === undefined && { unseen: { copies, report: report?.values ?? null } }),
    ...(folds && { spread: evaluation.spread() }),
  };
}

interface Tested {
  evaluation: Evaluation;
  /** Set if the predictions are wanted. */
  messages?: MessageList;
  plan: Plan;
}

async function testSaved(path: string, sets: Source[][], options: Options): Promise<Tested> {
  const model = await modelCalled(path);
  model.decide({ threshold: options.threshold });
  const [{ messages, labels, plan }] = await readLabelled(sets, options, "either class");
  return { evaluation: model.test(messages, labels), messages, plan };
}

async function trainAndTest(sets: Source[][], given: Options): Promise<Tested> {
  const options = { ...given, base: await baseCalled(given.base) };
  const { data, cut, messages, plan } = await readDataset(sets, options, {
    use: useFor(options, true),
    keepsMessages: Boolean(options.predictions),
  });
  const splits = options.test && [{ train: rowRange(0, cut), test: rowRange(cut, data.size) }];
  const evaluation = showProgress((onProgress) =>
    data.evaluate({ ...only(EVALUATION, options), onProgress }, splits),
  );
  return { evaluation, messages, plan };
}

export async function evaluate(paths: string[], options: Options): Promise<void> {
  const { load } = options;
  const sets = (options.test ? [paths, options.test] : [paths]).map(sourcesOf);
  if (options.predictions) {
    const inputs = sets.flat().map(({ name }) => name);
    requireReplaceable(options.predictions, PREDICTIONS_FILE, inputs);
  }
  const { evaluation, messages, plan } = await (load === undefined
    ? trainAndTest(sets, options)
    : testSaved(load, sets, options));

  const { text } = evaluation.report(options.digits);
  if (options.predictions && messages) {
    const chunks = Array.from(csvChunks(predictionRows(messages, evaluation)), (csv) =>
      Buffer.from(csv),
    );
    await writeWhole(options.predictions, Buffer.concat(chunks));
  }
  if (options.json) {
    const dataset = countsOf(plan.entries);
    await printJson({ dataset, ...summary(evaluation, options), skips: skipsOf(plan) });
  } else await print(`${text}\n`);
  if (load === undefined) noteContext(evaluation, options);
  else note(`Tested ${load} at threshold ${evaluation.folds[0]?.threshold}.`);
}
