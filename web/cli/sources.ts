// The files at the paths that the user named.

import { createReadStream, readdirSync, readFileSync, statSync } from "node:fs";
import { join, normalize, sep } from "node:path";
import { folderOf, meaningOfName, shownFolder } from "../readers/places.ts";
import { type Bytes, pathParts, type Source } from "../readers/source.ts";
import { failure, readWhole } from "./files.ts";
import { isStdin, STDIN_NAME, stdinSource } from "./stdin.ts";

const CHUNK_BYTES = 1 << 20;

function* sourcesAt(path: string, seen: Set<string>, isIncidental: boolean): Generator<Source> {
  const stats = statSync(path, { throwIfNoEntry: !isIncidental, bigint: true });
  // A link may lead back up the tree, and a file may be named twice.
  const key = `${stats?.dev} ${stats?.ino}`;
  if (!stats || seen.has(key)) return;
  seen.add(key);
  if (stats.isDirectory()) {
    for (const name of readdirSync(path)) {
      if (name !== ".git") yield* sourcesAt(join(path, name), seen, true);
    }
  } else if (stats.isFile() || !isIncidental) {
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
    const whole = stats.isFile() && !isSmall ? (): Promise<Bytes> => readWhole(path) : undefined;
    const name = path.replaceAll(sep, "/");
    yield { name, size: Number(stats.size), chunks, whole, isIncidental };
  }
}

/** What the source at this path is called. */
export const nameAt = (path: string): string =>
  isStdin(path) ? STDIN_NAME : normalize(path).replaceAll(sep, "/");

export function sourcesOf(paths: string[]): Source[] {
  const named = paths.map((path) =>
    shownFolder(pathParts(normalize(path).replaceAll(sep, "/")).join("/")),
  );
  // Folders above a path say nothing, unless they sort the paths, as in `spam/* ham/*`.
  const parents = named.map((path) => pathParts(shownFolder(folderOf(path))));
  const sides = parents.map((parts) => meaningOfName(parts.at(-1) ?? ""));
  const isSorted = sides.includes("spam") && sides.includes("ham");
  const seen = new Set<string>();
  return paths.flatMap((path, at) => {
    if (isStdin(path)) return stdinSource();
    const parts = isSorted ? (parents[at] as string[]) : pathParts(named[at] as string);
    try {
      const sources = [...sourcesAt(normalize(path), seen, false)];
      return sources.map((source) => ({ ...source, above: Math.max(0, parts.length - 1) }));
    } catch (error) {
      return failure("read", path)(error as Error);
    }
  });
}
