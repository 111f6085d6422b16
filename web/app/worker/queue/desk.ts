// Answers questions about one queue's messages. The user's answers are the page's, and come with each.

import {
  type Answer,
  Dataset,
  type Label,
  load,
  type Message,
  type Model,
  type Question,
  Queue,
} from "../../../engine/index.ts";
import { textOf } from "../../../engine/messages.ts";
import { disposing } from "../../../engine/native.ts";
import type { QueueProgress } from "../../../engine/queue.ts";
import { likelyRange, type Range } from "../../../engine/report.ts";
import { csvBlob } from "../../../readers/csv-export.ts";
import type { SavedRun } from "../../filter.ts";
import type { Labelling } from "../../labelling.ts";
import { readyFile } from "../ready.ts";
import { wordsToKeep } from "../words.ts";
import { labelsOf, type Material, messagesOf } from "./material.ts";
import { labelledRows, labelsByRow, mendedRows } from "./tables.ts";

export { prepare } from "./material.ts";

export interface Asked {
  question: Question;
  from?: string;
  text: string;
  /** How many more characters the text has. */
  leftOut: number;
  /** In a review, the chance of spam by a model that had not seen it. */
  probability?: number;
}

export interface Turn {
  /** Unset when there is nothing left to ask. */
  asked?: Asked;
  /** The start of the message that was answered last. */
  last?: string;
}

export interface Gauge extends QueueProgress {
  /** Where its accuracy lies, once a randomly drawn message has been labelled. */
  range?: Range;
}

const MOST_CHARACTERS = 5000;
const MOST_IN_A_LINE = 200;

const startOf = (text: string, length: number): string =>
  text.slice(0, length).replace(/[\uD800-\uDBFF]$/, "");

export class Desk {
  readonly #material: Material;
  readonly #messages: Message[];
  readonly #suspects: Map<number, number>;
  readonly #given: Label[];
  /** Unset in a review, whose order is fixed. */
  readonly #queue: Queue | undefined;

  private constructor(material: Material, base?: Model) {
    this.#material = material;
    this.#messages = messagesOf(material.parts);
    this.#suspects = new Map(material.suspects);
    this.#given = labelsOf(material.parts);
    this.#queue = base && disposing(base, () => new Queue(this.#messages, base));
  }

  static async open(stored: Blob): Promise<Desk> {
    const material: Material = JSON.parse(await stored.text());
    return new Desk(material, material.suspects ? undefined : await load(await readyFile()));
  }

  #next(answers: Answer[]): Question | undefined {
    if (this.#queue) return this.#queue.next(answers);
    const answered = new Set(answers.map(({ row }) => row));
    const [row] = this.#material.suspects?.find(([each]) => !answered.has(each)) ?? [];
    if (row === undefined) return undefined;
    return { row, guess: this.#given[row] === "spam" ? "ham" : "spam", isRandom: false };
  }

  #asked(question: Question): Asked {
    const message = this.#messages[question.row] as Message;
    const text = startOf(textOf(message), MOST_CHARACTERS);
    const from =
      typeof message === "string" ? undefined : /^from:(.*)/im.exec(message.headers)?.[1];
    return {
      question,
      from: from && startOf(from.trim(), MOST_IN_A_LINE),
      text,
      leftOut: textOf(message).length - text.length,
      probability: this.#suspects.get(question.row),
    };
  }

  /** `again` is asked in place of the next question. */
  turn(answers: Answer[], again?: Question): Turn {
    const question = again ?? this.#next(answers);
    const last = this.#messages[answers.at(-1)?.row ?? -1];
    return {
      asked: question && this.#asked(question),
      last: last && startOf(textOf(last), MOST_IN_A_LINE),
    };
  }

  /** Gives nothing in a review. */
  gauge(answers: Answer[]): Gauge | undefined {
    const progress = this.#queue?.progress(answers);
    if (!progress?.checked) return progress;
    return { ...progress, range: likelyRange(progress.right, progress.checked - progress.right) };
  }

  table(answers: Answer[]): Blob {
    const { parts } = this.#material;
    if (!this.#queue) return csvBlob(mendedRows(parts, answers));
    return disposing(this.#queue.model(answers), (model) =>
      csvBlob(labelledRows(parts, answers, model)),
    );
  }

  run({ id, name, kind, answers }: Labelling): SavedRun {
    const said = labelsByRow(answers);
    const labels = this.#queue
      ? [...said.values()]
      : this.#given.map((label, row) => said.get(row) ?? label);
    const spam = labels.filter((label) => label === "spam").length;
    const counts = { spam, ham: labels.length - spam, skipped: 0 };
    const trained =
      this.#queue?.model(answers) ??
      disposing(new Dataset(this.#messages, labels), (data) => data.train());
    return disposing(trained, (model) => {
      const file = model.save();
      return {
        // A model file ends in its checksum.
        id: `${id} ${file.subarray(-8).join(".")}`,
        files: [file],
        tunedWords: wordsToKeep([model]),
        teaching: {
          name,
          counts,
          learned: this.#queue ? [] : [id.slice(kind.length + 1)],
          through: kind,
        },
      };
    });
  }
}
