import type { Label, Message } from "../engine/messages.ts";
import type { Entry, Group, Skip } from "./plan.ts";

const MOST_PLACES = 20;
export const SHOWN_CHARACTERS = 160;

function doubled(numbers: Uint32Array): Uint32Array {
  const larger = new Uint32Array(2 * numbers.length);
  larger.set(numbers);
  return larger;
}

/** Sorts an entry's messages into groups, and counts what is none. Nothing passes it uncounted. */
export class Tally {
  readonly messages: Message[] = [];
  readonly groups: Group[] = [];
  readonly skips: Skip[] = [];
  characters = 0;
  readonly #indexOf = new Map<string, number>();
  // Plain arrays of a million numbers keep the garbage collector busy.
  #groupOf: Uint32Array = new Uint32Array(8);
  #rowOf: Uint32Array = new Uint32Array(8);

  /** For each message, an index into `groups`. */
  get groupOf(): Uint32Array {
    return this.#groupOf.subarray(0, this.messages.length);
  }

  /** For each message, an index into the rows of its entry's sheet. */
  get rowOf(): Uint32Array {
    return this.#rowOf.subarray(0, this.messages.length);
  }

  groupCalled(value: string): number {
    let index = this.#indexOf.get(value);
    if (index === undefined) {
      index = this.groups.push({ value, count: 0, example: "" }) - 1;
      this.#indexOf.set(value, index);
    }
    return index;
  }

  add(message: Message, index: number, row: number): void {
    const group = this.groups[index] as Group;
    const text = typeof message === "string" ? message : message.text;
    if (group.count++ === 0) group.example = text.slice(0, SHOWN_CHARACTERS);
    this.characters += text.length;
    const at = this.messages.push(message) - 1;
    if (at === this.#rowOf.length) {
      this.#groupOf = doubled(this.#groupOf);
      this.#rowOf = doubled(this.#rowOf);
    }
    this.#groupOf[at] = index;
    this.#rowOf[at] = row;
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
