import type { Batch, Filter } from "#core";
import { send, sendInBatches } from "./batch.ts";
import { core } from "./core.ts";
import { SpamlabError } from "./errors.ts";
import { Evaluation } from "./evaluation.ts";
import { Labelled, rowRange } from "./labelled.ts";
import { type Label, labelsOf, type Message, type Messages, spamFlagsOf } from "./messages.ts";
import { modelNames, type Verdict, verdictNames } from "./names.ts";
import { collectAbandoned, disposing, Native } from "./native.ts";
import { checkOptions, DECISION, PROGRESS } from "./options.ts";
import { reporting } from "./progress.ts";
import { isUnparsed, refuseUnparsed } from "./raw-mail.ts";
import { type Explanation, unpackExplanation } from "./reasons.ts";
import {
  choice,
  type DecisionOptions,
  type ModelName,
  type ProgressOptions,
  wholeNumber,
} from "./settings.ts";
import { type Trace, unpackTrace } from "./trace.ts";
import { unpackWords, type WordEvidence } from "./words.ts";

export interface Classification {
  verdict: Verdict;
  /** The chance that the message is spam. */
  probability: number;
  /** The verdict is the label that `learn` was given for this very message. */
  marked: boolean;
  /** The verdict is unsure because the text is unlike the training messages. */
  unfamiliar: boolean;
}

export interface ModelInfo extends Required<DecisionOptions> {
  model: ModelName;
  k: number;
  /** How many messages it has counted. */
  spam: number;
  ham: number;
  /** How many distinct messages it was taught with `learn`. */
  marked: number;
  /** It was trained on parsed e-mail. */
  readsMail: boolean;
  /** It was trained on top of a base. Its counts and words are of its own messages. */
  hasBase: boolean;
}

const isSpam = (label: Label): boolean => choice("The label", label, ["ham", "spam"]) === 1;

/** A trained model. `train` and `load` make one. */
export class Model extends Native<Filter> {
  info(): ModelInfo {
    const { settings, unsureAbove, unsureBelow, ...rest } = core.describe(this.handle);
    const model = modelNames()[settings.kind] as ModelName;
    return { model, k: settings.k, ...rest, unsure: [unsureAbove, unsureBelow] };
  }

  /** Unparsed, a mail's headers and encoded parts would be taken for its words, and most spam missed. */
  #requireParsed(messages: Messages): void {
    if (!Array.isArray(messages) || !this.info().readsMail) return;
    const index = messages.findIndex(isUnparsed);
    if (index >= 0) refuseUnparsed(index);
  }

  /** For one message, looking at its start costs less than asking the model. */
  #send(message: Message): Batch {
    if (isUnparsed(message)) this.#requireParsed([message]);
    return send(message);
  }

  /** The chance that each message is spam. */
  probabilities(messages: Messages): Float64Array {
    this.#requireParsed(messages);
    const probabilities = new Float64Array(messages?.length);
    sendInBatches(messages, (batch, from) =>
      probabilities.set(core.scoreBatch(this.handle, batch), from),
    );
    return probabilities;
  }

  /** Spam or ham, by the threshold alone. */
  predict(messages: Messages): Label[] {
    this.#requireParsed(messages);
    const flags = new Uint8Array(messages?.length);
    sendInBatches(messages, (batch, from) =>
      flags.set(core.predictBatch(this.handle, batch), from),
    );
    return labelsOf(flags);
  }

  /** What `predict` makes of these probabilities. */
  labelsFor(probabilities: Float64Array): Label[] {
    const isList =
      probabilities instanceof Float64Array ||
      (Array.isArray(probabilities) &&
        (probabilities as unknown[]).every((one) => typeof one === "number"));
    if (!isList) throw new SpamlabError("labelsFor needs an array of probabilities.", "setting");
    return labelsOf(core.flag(probabilities, this.info().threshold));
  }

  /** A verdict for a person to read: it may be unsure, and it honours their corrections. */
  classify(message: Message): Classification {
    const batch = this.#send(message);
    const probability = core.classify(this.handle, batch);
    const bits = core.verdictBits(batch);
    const verdict = verdictNames()[bits >> 2] as Verdict;
    return { verdict, probability, marked: (bits & 2) > 0, unfamiliar: (bits & 1) > 0 };
  }

  explain(message: Message): Explanation {
    return unpackExplanation(core.explain(this.handle, this.#send(message)), message);
  }

  /** For `textbook` and `bernoulli`: every number on the way to `classify`'s verdict. */
  trace(message: Message): Trace & { info: ModelInfo } {
    return { ...unpackTrace(core.trace(this.handle, this.#send(message))), info: this.info() };
  }

  /** Every word it has counted. A `tuned` model from a file has none to list. */
  words(): WordEvidence[] {
    return unpackWords(core.words(this.handle));
  }

  /** The text's words as this model folds and splits them. An unseen one has counts of 0. */
  wordsIn(text: string): WordEvidence[] {
    return unpackWords(core.wordsIn(this.handle, send(text)));
  }

  strongestWords(count = 10): Record<Label, WordEvidence[]> {
    const of = (spam: boolean): WordEvidence[] =>
      unpackWords(core.strongestWords(this.handle, spam, wholeNumber("count", count)));
    return { spam: of(true), ham: of(false) };
  }

  /** A new threshold moves the unsure band with it, unless a band is given too. */
  decide(options: DecisionOptions): void {
    checkOptions("decide", options, DECISION);
    const { threshold, unsure } = options;
    if (threshold === undefined && !unsure) return;
    const cut = threshold ?? this.info().threshold;
    if (!unsure) core.setThreshold(this.handle, cut);
    else core.setDecision(this.handle, cut, ...unsure);
  }

  learn(message: Message, label: Label): void {
    core.learn(this.handle, this.#send(message), isSpam(label));
  }

  /** Takes back one `learn`, which restores the earlier scores exactly. */
  unlearn(message: Message, label: Label): void {
    core.unlearn(this.handle, send(message), isSpam(label));
  }

  /** Trains further on these messages, for good. If that fails, the model stays as it was. */
  teach(messages: Messages, labels: readonly Label[], options: ProgressOptions = {}): void {
    checkOptions("teach", options, PROGRESS);
    this.#requireParsed(messages);
    const use = this.info().model === "tuned" ? "everything" : "training word models";
    disposing(new Labelled(messages, labels, use), (data) =>
      reporting(options.onProgress, (report) => core.teach(this.handle, data.handle, report)),
    );
  }

  /** Compares its predictions with the labels. It cannot tell which messages it was trained on. */
  test(messages: Messages, labels: readonly Label[]): Evaluation {
    const actual = spamFlagsOf(labels, messages);
    const probabilities = this.probabilities(messages);
    const rows = rowRange(0, actual.length);
    const unseen = new Uint8Array(actual.length).fill(1);
    const { threshold } = this.info();
    return new Evaluation([{ rows, actual, unseen, probabilities, threshold }]);
  }

  /** The bytes of a model file. */
  save(): Uint8Array<ArrayBuffer> {
    return core.save(this.handle) as Uint8Array<ArrayBuffer>;
  }
}

/** Opens a model file. */
export async function load(file: Uint8Array | ArrayBuffer | Blob | Response): Promise<Model> {
  if ((file as Response)?.ok === false) {
    throw new SpamlabError(
      `The model file could not be fetched (HTTP ${(file as Response).status}).`,
    );
  }
  const bytes =
    typeof (file as Blob)?.arrayBuffer === "function" ? await (file as Blob).arrayBuffer() : file;
  if (!(bytes instanceof Uint8Array || bytes instanceof ArrayBuffer)) {
    throw new SpamlabError("load needs a model file's bytes, a Blob or a Response.");
  }
  await collectAbandoned();
  return new Model(core.load(bytes instanceof Uint8Array ? bytes : new Uint8Array(bytes)));
}
