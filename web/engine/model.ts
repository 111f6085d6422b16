import type { Model as CoreModel } from "#core";
import { sendInBatches } from "./batch.ts";
import { core } from "./core.ts";
import { type Label, labelsOf, type Message } from "./messages.ts";
import { Native } from "./native.ts";

export interface Classification {
  verdict: Label;
  probability: number;
}

/** A trained model. `train` makes one. */
export class Model extends Native<CoreModel> {
  /** The chance that each message is spam. */
  probabilities(messages: readonly Message[]): Float64Array {
    const probabilities = new Float64Array(messages?.length);
    sendInBatches(messages, (from) => probabilities.set(core.scoreBatch(this.handle), from));
    return probabilities;
  }

  predict(messages: readonly Message[]): Label[] {
    return labelsOf(core.flag(this.probabilities(messages), 0.5));
  }

  classify(message: Message): Classification {
    const probabilities = this.probabilities([message]);
    const [verdict] = labelsOf(core.flag(probabilities, 0.5));
    return { verdict: verdict as Label, probability: probabilities[0] as number };
  }
}
