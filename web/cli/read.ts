// Hands paths to the readers, and tells the user what they made of them.

import { createReadStream, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { TextDecoder } from "@exodus/bytes/encoding.js";
import { SpamlabError } from "../engine/errors.ts";
import { readLabelled } from "../readers/labelled.ts";
import { type LabelledMessages, type ReadOptions, TableQuestion } from "../readers/reading.ts";
import type { Bytes, Source } from "../readers/source.ts";
import { describeCounts, describeTable, plural } from "../readers/summary.ts";
import { failure, readWhole } from "./files.ts";
import { note } from "./terminal.ts";

// Node's own decoder reads older encodings otherwise than browsers do, and so would change scores.
globalThis.TextDecoder = TextDecoder as typeof globalThis.TextDecoder;

const CHUNK_BYTES = 1 << 20;
const MOST_NOTES = 10;

const HINTS: Record<TableQuestion["option"], string> = {
  spam: "Name the values that mean spam with --spam VALUE, once for each.",
  label: "Name the label column with --label COLUMN.",
  text: "If a column does hold the text, name it with --text COLUMN.",
};

function* sourcesAt(path: string, seen: Set<string>, isIncidental: boolean): Generator<Source> {
  const stats = statSync(path, { throwIfNoEntry: !isIncidental });
  if (stats?.isDirectory()) {
    // A link may lead back up the tree.
    if (seen.has(realpathSync(path))) return;
    seen.add(realpathSync(path));
    for (const name of readdirSync(path)) {
      if (name !== ".git") yield* sourcesAt(join(path, name), seen, true);
    }
  } else if (stats && (stats.isFile() || !isIncidental)) {
    const isSmall = stats.isFile() && stats.size < CHUNK_BYTES;
    async function* chunks(): AsyncGenerator<Bytes> {
      try {
        yield* isSmall
          ? [readFileSync(path)]
          : createReadStream(path, { highWaterMark: CHUNK_BYTES });
      } catch (error) {
        failure("read", path)(error as Error);
      }
    }
    const whole = (): Promise<Bytes> => readWhole(path);
    yield {
      name: path,
      size: stats.size,
      chunks,
      isIncidental,
      ...(stats.isFile() && !isSmall && { whole }),
    };
  }
}

export function sourcesOf(paths: string[]): Source[] {
  return paths.flatMap((path) => {
    try {
      return [...sourcesAt(path, new Set(), false)];
    } catch (error) {
      return failure("read", path)(error as Error);
    }
  });
}

function noteSome(lines: string[], total = lines.length): void {
  for (const line of lines.slice(0, MOST_NOTES)) note(line);
  if (total > MOST_NOTES) note(`…and ${total - MOST_NOTES} more.`);
}

export async function readPaths(paths: string[], options: ReadOptions): Promise<LabelledMessages> {
  const read = await readLabelled(sourcesOf(paths), options).catch((error) => {
    throw error instanceof TableQuestion
      ? new SpamlabError(`${error.message}\n${HINTS[error.option]}`)
      : error;
  });
  noteSome(read.tables.map(describeTable));
  noteSome(
    read.skips.map(({ where, reason }) => `Skipped ${where}: ${reason}.`),
    read.counts.skipped,
  );
  if (read.ignored.length > 0) {
    note(`Passed over ${plural(read.ignored.length, "file")} such as ${read.ignored[0]}.`);
  }
  note(`Read ${describeCounts(read)}.`);
  return read;
}
