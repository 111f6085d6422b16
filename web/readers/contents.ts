// Opens files of any kind, archives included. Readers for the rarer kinds load on demand.

import { SpamlabError } from "../engine/errors.ts";
import { decode } from "./decode.ts";
import { formatOf } from "./format.ts";
import { gunzipped } from "./gzip.ts";
import { checkLimit, LIMITS, LimitError } from "./limits.ts";
import type { ParsedMail } from "./mail/parse.ts";
import { type Bytes, openFile, pathParts, type Source, wholeOf } from "./source.ts";
import type { Grid } from "./table/grid.ts";

export type Content = { source: Source } & (
  | { kind: "text"; text: string; encoding: string }
  | { kind: "sheet"; grid: Grid }
  | { kind: "mail"; mail: ParsedMail; position?: number }
  | { kind: "unreadable"; error: SpamlabError; position?: number }
  | { kind: "ignored" }
);

export interface OpenOptions {
  encoding?: string;
  /** Told how many bytes of the given files have been read. */
  onBytes?: (count: number) => void;
}

/** What archives and mail programs keep beside the messages. */
const HOUSEKEEPING =
  /^(\.|(readme|licen[cs]e|cmds|summary|thumbs|desktop|dovecot|courier|maildirfolder|subscriptions|table_of_contents)([.-].*)?$)|\.(msf|md|py|ipynb)$/i;

/** The same files give the same rows, whatever order a disk or an archive lists them in. */
function inOrder(sources: Source[]): Source[] {
  return sources.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
}

function metered(source: Source, onChunk: (size: number) => void): Source {
  async function* chunks(): AsyncGenerator<Bytes> {
    for await (const chunk of source.chunks()) {
      onChunk(chunk.length);
      yield chunk;
    }
  }
  return { ...source, chunks };
}

export async function* contentsOf(
  sources: Source[],
  options: OpenOptions,
): AsyncGenerator<Content> {
  let unpacked = 0;
  const countUnpacked = (size: number, name: string): void => {
    unpacked += size;
    checkLimit(LIMITS.unpackedBytes, unpacked, name);
  };

  async function* inZip(source: Source, depth: number): AsyncGenerator<Content> {
    const bytes = await wholeOf(source, LIMITS.zipBytes);
    const entries = await (await import("./zip.ts")).zipEntries(source, bytes);
    const size = entries.reduce((sum, entry) => sum + entry.size, 0);
    countUnpacked(size, source.name);
    const holds = (path: string): boolean =>
      entries.some(({ name }) => name === `${source.name}/${path}`);
    if (holds("xl/workbook.xml")) {
      checkLimit(LIMITS.tableBytes, size, source.name);
      yield* (await import("./table/xlsx.ts")).sheetsOf(source, bytes);
    } else if (holds("[Content_Types].xml") || holds("META-INF/manifest.xml")) {
      throw new SpamlabError(`${source.name} is an office document. Save it as .xlsx or CSV.`);
    } else {
      for (const entry of inOrder(entries)) yield* inSource(entry, depth + 1);
    }
  }

  async function* inFile(source: Source, depth: number): AsyncGenerator<Content> {
    checkLimit(LIMITS.nesting, depth, source.name);
    const file = await openFile(source);
    const format = formatOf(file);
    if (format === "gzip") {
      yield* inFile(
        metered(gunzipped(file), (size) => countUnpacked(size, file.name)),
        depth + 1,
      );
    } else if (format === "zip") {
      yield* inZip(file, depth);
    } else if (format === "text") {
      const bytes = await wholeOf(file, LIMITS.tableBytes);
      yield { source, kind: "text", ...decode(file.name, bytes, options.encoding) };
    } else {
      yield* (await import("./mail/mailbox.ts")).mailIn(file, format === "mailbox");
    }
  }

  async function* inSource(source: Source, depth: number): AsyncGenerator<Content> {
    if (source.isIncidental && HOUSEKEEPING.test(pathParts(source.name).at(-1) ?? "")) {
      yield { source, kind: "ignored" };
      return;
    }
    try {
      yield* inFile(source, depth);
    } catch (error) {
      const isAboutFile = error instanceof SpamlabError && error.kind === "input";
      if (!source.isIncidental || !isAboutFile || error instanceof LimitError) throw error;
      yield { source, kind: "unreadable", error };
    }
  }

  const named = sources.filter((source) => !source.isIncidental);
  for (const source of [...named, ...inOrder(sources.filter((source) => source.isIncidental))]) {
    yield* inSource(options.onBytes ? metered(source, options.onBytes) : source, 0);
  }
}
