// The models in use: they judge messages, learn from corrections, and are stored.

import {
  type Classification,
  type Clue,
  type Label,
  load,
  type Message,
  type Model,
  type ModelInfo,
  type ModelName,
  type Piece,
  strongestClues,
  type WordEvidence,
} from "../../engine/index.ts";
import { textOf } from "../../engine/messages.ts";
import type { Stored } from "../storage.ts";

export interface Lesson {
  message: Message;
  label: Label;
}

export interface Judgement extends Classification {
  /** The text that was judged. For a raw e-mail, its subject and body. */
  text: string;
  isMail: boolean;
  pieces: Piece[];
  /** Set if the text goes on after the pieces. */
  isCut: boolean;
  clues: Clue[];
  base: number;
  logOdds: number;
  others: (Classification & { model: ModelName })[];
}

const MOST_PIECES = 400;
const MOST_CLUES = 6;
const CHARTED_WORDS = 12;
const STORED_WORDS = 2000;

export class Filters {
  readonly name: string;
  readonly #models: Map<ModelName, Model>;
  #tunedWords: WordEvidence[] | undefined;

  constructor(name: string, models: Model[], tunedWords?: WordEvidence[]) {
    this.name = name;
    this.#models = new Map(models.map((model) => [model.info().model, model]));
    this.#tunedWords = tunedWords;
  }

  static async from({ name, files, tunedWords }: Stored): Promise<Filters> {
    return new Filters(name, await Promise.all(files.map(load)), tunedWords);
  }

  model(name: ModelName): Model {
    const model = this.#models.get(name);
    if (!model) throw new Error(`There is no ${name} model here.`);
    return model;
  }

  /** The five functions' counts are in either word model. */
  wordModel(): Model | undefined {
    return this.#models.get("textbook") ?? this.#models.get("bernoulli");
  }

  infos(): ModelInfo[] {
    return [...this.#models.values()].map((model) => model.info());
  }

  tunedWords(): WordEvidence[] {
    const tuned = this.#models.get("tuned");
    if (!this.#tunedWords && tuned) {
      const commonest = tuned
        .words()
        .sort((a, b) => b.spam + b.ham - a.spam - a.ham)
        .slice(0, STORED_WORDS);
      const { spam, ham } = tuned.strongestWords(100);
      const byWord = new Map([...commonest, ...spam, ...ham].map((entry) => [entry.word, entry]));
      this.#tunedWords = [...byWord.values()];
    }
    return this.#tunedWords ?? [];
  }

  strongestWords(model: ModelName): Record<Label, WordEvidence[]> {
    const own = this.model(model).strongestWords(CHARTED_WORDS);
    if (model !== "tuned" || own.spam.length + own.ham.length > 0) return own;
    const stored = (sign: number): WordEvidence[] =>
      this.tunedWords()
        .filter(({ logOdds }) => sign * logOdds > 0)
        .sort((a, b) => sign * (b.logOdds - a.logOdds))
        .slice(0, CHARTED_WORDS);
    return { spam: stored(1), ham: stored(-1) };
  }

  judge(name: ModelName, message: Message): Judgement {
    const model = this.model(name);
    const explanation = model.explain(message);
    const pieces = explanation.pieces.filter(({ part }) => part === "text");
    const isCut = pieces.length > MOST_PIECES;
    return {
      ...model.classify(message),
      ...explanation,
      text: textOf(message).slice(
        0,
        isCut ? pieces[MOST_PIECES]?.start : (pieces.at(-1)?.end ?? 0) + 500,
      ),
      isMail: typeof message !== "string",
      pieces: pieces.slice(0, MOST_PIECES),
      isCut,
      clues: strongestClues(explanation, MOST_CLUES),
      others: [...this.#models]
        .filter(([other]) => other !== name)
        .map(([other, each]) => ({ model: other, ...each.classify(message) })),
    };
  }

  /** Replaces the message's mark. With no label, only takes it back. */
  mark(message: Message, label?: Label): void {
    for (const model of this.#models.values()) {
      const { marked, verdict } = model.classify(message);
      if (marked) model.unlearn(message, verdict as Label);
      if (label) model.learn(message, label);
    }
  }

  stored(): Stored {
    const files = [...this.#models.values()].map((model) => model.save());
    return { name: this.name, files, tunedWords: this.tunedWords() };
  }

  dispose(): void {
    for (const model of this.#models.values()) model.dispose();
  }
}
