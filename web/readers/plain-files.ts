// Plain text, labelled by its path, is either one message or one message per line.

import type { Label } from "../engine/messages.ts";
import type { Collector } from "./collector.ts";
import { linesOf } from "./table/grid.ts";

export interface PlainFile {
  name: string;
  text: string;
  label: Label;
  /** Its label is a folder's, not its own. */
  isInFolder: boolean;
}

const FEW_FILES = 10;
const MANY_LINES = 50;

export function readPlainFiles(files: PlainFile[], into: Collector): void {
  const byClass = {
    spam: files.filter(({ label }) => label === "spam"),
    ham: files.filter(({ label }) => label === "ham"),
  };
  const isOnePerClass = byClass.spam.length <= 1 && byClass.ham.length <= 1 && into.mails === 0;
  for (const { name, text, label, isInFolder } of files) {
    const peers = byClass[label].length;
    const lines =
      peers < FEW_FILES && (isOnePerClass || !isInFolder)
        ? linesOf(name, text).filter((line) => line.trim())
        : undefined;
    if (lines && (peers === 1 || lines.length >= MANY_LINES)) {
      for (const line of lines) into.add(line, label);
      into.tables.push({
        name,
        format: "one message per line",
        titleRows: 0,
        columns: [],
        preview: [],
        text: [],
        values: [],
      });
    } else if (text.trim()) {
      into.add(text, label);
      into.mails++;
    } else into.skip(name, "it has no text");
  }
}
