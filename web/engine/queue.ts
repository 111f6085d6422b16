import type { Queue as CoreQueue } from "#core";
import { core } from "./core.ts";
import { SpamlabError } from "./errors.ts";
import { Labelled } from "./labelled.ts";
import { type Label, labelOf, type Message } from "./messages.ts";
import { Model } from "./model.ts";
import { disposing, Native } from "./native.ts";
import { choice, wholeNumber } from "./settings.ts";

export interface Question {
  /** From 0. */
  row: number;
  /** What the filter makes of the message before it is told. */
  guess: Label;
  /** It was drawn by lot and not for being hard, so its answer is a fair test. */
  isRandom: boolean;
}

export interface Answer extends Question {
  /** Unset if the message was skipped. */
  label?: Label;
}

export interface QueueProgress {
  /** How many randomly drawn messages were labelled, and how many of those had been guessed. */
  checked: number;
  right: number;
  /** The last 20 labels changed hardly any verdict. */
  hasSettled: boolean;
}

function packed(answers: readonly Answer[]): Uint32Array {
  if (!Array.isArray(answers) || !answers.every(Boolean))
    throw new SpamlabError("Answers must be an array of questions, each with its label.");
  const numbers = answers.flatMap(({ row, guess, isRandom, label }: Answer) => [
    wholeNumber("A row", row),
    Number(guess === "spam"),
    Number(isRandom),
    choice("A label", label, ["ham", "spam", undefined]),
  ]);
  return Uint32Array.from(numbers);
}

/** Chooses which unlabelled message to ask about. The caller keeps the answers, and may drop any. */
export class Queue extends Native<CoreQueue> {
  constructor(messages: readonly Message[], base: Model) {
    if (!(base instanceof Model) || base.info().model !== "tuned" || base.info().hasBase) {
      throw new SpamlabError("A queue needs a plain tuned model as its base.", "setting");
    }
    const data = new Labelled(messages, new Array<Label>(messages?.length ?? 0).fill("ham"));
    super(disposing(data, () => core.newQueue(data.handle, base.save())));
  }

  /** Retrains on the answers. There is no question once every message has been asked about. */
  next(answers: readonly Answer[]): Question | undefined {
    const [row, isSpam, isRandom] = core.nextQuestion(this.handle, packed(answers));
    if (row === undefined) return undefined;
    return { row, guess: labelOf(isSpam), isRandom: Boolean(isRandom) };
  }

  progress(answers: readonly Answer[]): QueueProgress {
    const [checked = 0, right = 0, hasSettled] = core.queueProgress(this.handle, packed(answers));
    return { checked, right, hasSettled: Boolean(hasSettled) };
  }

  /** It also learns from the unlabelled messages. It is the base alone until both classes have a label. */
  model(answers: readonly Answer[]): Model {
    return new Model(core.queueModel(this.handle, packed(answers)));
  }
}
