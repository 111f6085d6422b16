import { type Label, type Message, textOf } from "../engine/messages.ts";
import type { Entry, Group, Skip } from "./plan.ts";

const MOST_PLACES = 20;
export const SHOWN_CHARACTERS = 160;

/** The numbers that are kept of each message. */
const [GROUP, ROW, START, LENGTH, FIELDS] = [0, 1, 2, 3, 4];
/** In place of a length. Its start is then an index into the messages that are kept whole. */
const KEPT_WHOLE = -1;

/** Sorts an entry's messages into groups, and counts what is none. Nothing passes it uncounted. */
export class Tally {
  readonly groups: Group[] = [];
  readonly skips: Skip[] = [];
  size = 0;
  characters = 0;
  readonly #indexOf = new Map<string, number>();
  readonly #text: string;
  readonly #wholes: Message[] = [];
  #fields = new Int32Array(8 * FIELDS);

  /** A message that is a part of `text` is kept as its place there. */
  constructor(text = "") {
    this.#text = text;
  }

  #field(at: number, field: number): number {
    return this.#fields[FIELDS * at + field] as number;
  }

  message(at: number): Message {
    const start = this.#field(at, START);
    const length = this.#field(at, LENGTH);
    return length === KEPT_WHOLE
      ? (this.#wholes[start] as Message)
      : this.#text.slice(start, start + length);
  }

  /** An index into `groups`. */
  groupOf(at: number): number {
    return this.#field(at, GROUP);
  }

  /** An index into the rows of its entry's sheet. */
  rowOf(at: number): number {
    return this.#field(at, ROW);
  }

  groupCalled(value: string): number {
    let index = this.#indexOf.get(value);
    if (index === undefined) {
      index = this.groups.push({ value, count: 0, example: "" }) - 1;
      this.#indexOf.set(value, index);
    }
    return index;
  }

  add(message: Message, index: number, row: number, place = -1): void {
    const group = this.groups[index] as Group;
    const text = textOf(message);
    if (group.count++ === 0) group.example = text.slice(0, SHOWN_CHARACTERS);
    this.characters += text.length;
    const at = FIELDS * this.size++;
    if (at === this.#fields.length) {
      const larger = new Int32Array(2 * at);
      larger.set(this.#fields);
      this.#fields = larger;
    }
    this.#fields[at + GROUP] = index;
    this.#fields[at + ROW] = row;
    this.#fields[at + START] = place < 0 ? this.#wholes.push(message) - 1 : place;
    this.#fields[at + LENGTH] = place < 0 ? KEPT_WHOLE : text.length;
  }

  skip(reason: string, place: string): void {
    let skip = this.skips.find((each) => each.reason === reason);
    if (!skip) {
      skip = { reason, count: 0, places: [] };
      this.skips.push(skip);
    }
    if (skip.count++ < MOST_PLACES) skip.places.push(place);
  }
}

/** A user's own rows, each with the message in it, if it has one. */
export interface Sheet {
  header: string[];
  textColumns: number[];
  rows: string[][];
  messages: (Message | undefined)[];
  /** Each row's number as a spreadsheet shows it. Unset where they count from 1. */
  numbers?: number[];
}

/** An entry, with what it describes. */
export interface Inspected {
  entry: Entry;
  tally: Tally;
  /** What convention alone says that the values of a column of flags mean, such as 1 and 0. */
  presumed?: Map<string, Label>;
  sheet(): Sheet;
}
