// One run's models and tests, as a view adjusts them.

import { Evaluation } from "../../engine/evaluation.ts";
import type { Label, Message, Model, ModelInfo, ModelName, Report } from "../../engine/index.ts";
import { DECISION, only } from "../../engine/options.ts";
import { asItStands } from "../../engine/raw-mail.ts";
import { likelyRange, type Range } from "../../engine/report.ts";
import {
  type Correction,
  messageKey,
  type SavedRun,
  type Teaching,
  type Training,
  type View,
} from "../filter.ts";
import type { Study } from "./study.ts";

export interface Tested {
  threshold: number;
  report: Report;
  withoutCopies: ReturnType<Evaluation["withoutCopies"]>;
  /** Where each share would lie, 19 times in 20, on many more such messages. */
  ranges: Record<"accuracy" | "caught" | "blocked" | "precision", Range>;
}

export interface Overview {
  models: ModelInfo[];
  /** Corrections that came inside the model files, which hold no text. */
  unlisted: number;
  /** Unset when the models came as files, or were taught. */
  training?: Training;
  teaching?: Teaching;
  tests?: Record<ModelName, Tested>;
}

export function testedBy(evaluation: Evaluation, threshold: number): Tested {
  const report = evaluation.report();
  const { spamCaught, spamMissed, hamBlocked, hamPassed } = report.confusion;
  const ranges = {
    accuracy: likelyRange(spamCaught + hamPassed, spamMissed + hamBlocked),
    caught: likelyRange(spamCaught, spamMissed),
    blocked: likelyRange(hamBlocked, hamPassed),
    precision: likelyRange(spamCaught, hamBlocked),
  };
  return { threshold, report, withoutCopies: evaluation.withoutCopies(), ranges };
}

/**
 * Gives the message these labels alone, and returns those that it had. A model file may count one
 * correction several times.
 */
function relabel(model: Model, given: Message, labels: Label[]): Label[] {
  const message = asItStands(given);
  const had: Label[] = [];
  for (let now = model.classify(message); now.marked; now = model.classify(message)) {
    had.unshift(now.verdict as Label);
    model.unlearn(message, now.verdict as Label);
  }
  for (const label of labels) model.learn(message, label);
  return had;
}

export class Run {
  readonly saved: SavedRun;
  /** Its messages, which are not saved with it. */
  readonly study: () => Promise<Study>;
  readonly #models: Map<ModelName, Model>;
  readonly #asTrained: Map<ModelName, ModelInfo>;
  /** The corrections now in the models, each with the labels that it replaced. */
  readonly #applied = new Map<string, Correction & { replaced: Label[] }>();
  readonly #tested = new Map<ModelName, Tested>();
  readonly #lastAnswers = new Map<string, { key: string; answer: unknown }>();

  constructor(saved: SavedRun, models: Model[], study: () => Promise<Study>) {
    this.saved = saved;
    this.study = study;
    this.#models = new Map(models.map((model) => [model.info().model, model]));
    this.#asTrained = new Map(models.map((model) => [model.info().model, model.info()]));
  }

  get names(): ModelName[] {
    return [...this.#models.keys()];
  }

  #apply(corrections: Correction[]): void {
    const models = [...this.#models.values()];
    const wanted = new Map(corrections.map((each) => [messageKey(each.message), each]));
    for (const [key, { message, label, replaced }] of this.#applied) {
      if (wanted.has(key) && wanted.get(key)?.label === label) continue;
      for (const model of models) relabel(model, message, replaced);
      this.#applied.delete(key);
    }
    for (const [key, { message, label }] of wanted) {
      if (this.#applied.has(key)) continue;
      const [replaced = []] = models.map((model) => relabel(model, message, label ? [label] : []));
      this.#applied.set(key, { message, label, replaced });
    }
  }

  model({ thresholds, corrections }: View, name: ModelName): Model {
    const [model, asTrained] = [this.#models.get(name), this.#asTrained.get(name)];
    if (!model || !asTrained) throw new Error(`There is no ${name} model here.`);
    this.#apply(corrections);
    const threshold = thresholds[name];
    model.decide(threshold === undefined ? only(DECISION, asTrained) : { threshold });
    return model;
  }

  /** The test came first, so no correction changes it. */
  evaluation(view: View, name: ModelName): Evaluation {
    const { threshold } = this.model(view, name).info();
    return new Evaluation(this.saved.tests?.[name].map((fold) => ({ ...fold, threshold })) ?? []);
  }

  /**
   * Every move of the slider asks each question on screen again. This spares those that no
   * threshold bears on. `inputs` are all else that the answer depends on.
   */
  remembered<T>(question: string, inputs: unknown[], work: () => T): T {
    const key = JSON.stringify(inputs);
    const last = this.#lastAnswers.get(question);
    const answer = last?.key === key ? (last.answer as T) : work();
    this.#lastAnswers.set(question, { key, answer });
    return answer;
  }

  overview(view: View): Overview {
    const models = this.names.map((name) => this.model(view, name).info());
    const unlisted =
      (models[0]?.marked ?? 0) - view.corrections.filter(({ label }) => label).length;
    if (!this.saved.tests) return { models, unlisted, teaching: this.saved.teaching };
    for (const { model, threshold } of models) {
      if (this.#tested.get(model)?.threshold !== threshold)
        this.#tested.set(model, testedBy(this.evaluation(view, model), threshold));
    }
    const tests = Object.fromEntries(this.#tested) as Overview["tests"];
    return { models, unlisted, training: this.saved.training, tests };
  }
}
