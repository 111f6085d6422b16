// What the readers take and give.

import { SpamlabError } from "../engine/errors.ts";
import type { Label, Message } from "../engine/messages.ts";
import type { OpenOptions } from "./contents.ts";
import type { Grid } from "./table/grid.ts";
import type { LabelValue } from "./table/label-values.ts";

export interface ReadOptions extends OpenOptions {
  /** Columns go by name, or by number from 1. */
  text?: string[];
  label?: string;
  /** The values that mean spam. All others then mean ham. */
  spam?: string[];
  /** For messages that are only to be tested on. */
  allowsOneClass?: boolean;
}

/** What was understood of one table. Columns are indices into `columns`. */
export interface TableView {
  name: string;
  format: string;
  encoding?: string;
  titleRows: number;
  standard?: Grid["standard"] & { rowsAbove: number };
  columns: string[];
  preview: string[][];
  text: number[];
  label?: number;
  values: LabelValue[];
}

export interface Skip {
  where: string;
  reason: string;
}

export interface ReadSummary {
  counts: { spam: number; ham: number; skipped: number };
  /** The first thousand. */
  skips: Skip[];
  tables: TableView[];
  /** Messages that were each a file, or part of a mailbox. */
  mails: number;
  /** Files such as a README, which hold no messages. */
  ignored: string[];
}

export interface LabelledMessages extends ReadSummary {
  messages: Message[];
  labels: Label[];
}

/** A table cannot be read until the user sets one of the reading options. */
export class TableQuestion extends SpamlabError {
  readonly option: "label" | "spam" | "text";
  readonly view: TableView;

  constructor(message: string, option: TableQuestion["option"], view: TableView) {
    super(`${view.name}: ${message}`);
    this.option = option;
    this.view = view;
  }
}
