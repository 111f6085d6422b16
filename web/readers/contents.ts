// Opens files of any kind, archives included. Readers for the rarer kinds load on demand.

import { SpamlabError } from "../engine/errors.ts";
import { decode } from "./decode.ts";
import { formatOf } from "./format.ts";
import { checkLimit, LIMITS, LimitError } from "./limits.ts";
import type { ParsedMail } from "./mail/parse.ts";
import { type Bytes, type OpenFile, openFile, type Source, wholeOf } from "./source.ts";
import { delimitedGrid } from "./table/delimited.ts";
import type { Grid } from "./table/grid.ts";
import { jsonGrid } from "./table/json.ts";

export interface Tabular {
  kind: "grid";
  source: Source;
  grid: Grid;
  encoding?: string;
  /** Set where nothing promises a table, so that it may be prose that only looks like one. */
  text?: string;
}

export interface Mails {
  kind: "mail";
  source: Source;
  isMailbox: boolean;
  /** An Error stands for a message that cannot be parsed. */
  mails: (ParsedMail | Error)[];
}

export type Content =
  | Tabular
  | Mails
  | { kind: "unreadable"; source: Source; problem: string }
  | { kind: "housekeeping"; source: Source };

export interface OpenOptions {
  /** The encoding that the user named for a file. */
  encodingOf?: (source: Source) => string | undefined;
  /** Told how many bytes of the given files have been read. */
  onBytes?: (count: number) => void;
}

/** What archives and mail programs keep beside the messages. A mail is a mail, whatever its name. */
const HOUSEKEEPING =
  /(^|\/)(\.[^/]*|(readme|licen[cs]e)(\.txt)?|cmds|thumbs\.db|desktop\.ini|(dovecot|courier)[^/ ]*(?<!\.txt)|maildirfolder|subscriptions|table_of_contents|(msgFilterRules|popstate)\.dat)$|\.(msf|plist|emlxpart|md|py|js|ipynb|spamlab)$|\.mbox\/.*\/Attachments\//i;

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

class Opener {
  readonly contents: Content[] = [];
  readonly #options: OpenOptions;
  #unpacked = 0;
  #mailCharacters = 0;

  constructor(options: OpenOptions) {
    this.#options = options;
  }

  async open(source: Source, depth: number): Promise<void> {
    const isHousekeeping = source.isIncidental && HOUSEKEEPING.test(source.name);
    try {
      const file = await openFile(source);
      const isEmpty = source.isIncidental && file.head.length === 0;
      if (isEmpty || (isHousekeeping && !formatOf(file).startsWith("mail")))
        this.contents.push({ kind: "housekeeping", source });
      else await this.#file(source, file, depth);
    } catch (error) {
      const isAboutFile = error instanceof SpamlabError && error.kind === "input";
      if (!source.isIncidental || !isAboutFile || error instanceof LimitError) throw error;
      const problem = error.message.replace(source.name, "it").replace(/\.$/, "");
      this.contents.push({ kind: isHousekeeping ? "housekeeping" : "unreadable", source, problem });
    }
  }

  #countUnpacked(size: number, name: string): void {
    this.#unpacked += size;
    checkLimit(LIMITS.unpackedBytes, this.#unpacked, name);
  }

  async #file(source: Source, file: OpenFile, depth: number): Promise<void> {
    checkLimit(LIMITS.nesting, depth, source.name);
    const format = formatOf(file);
    if (format === "zip") return this.#zip(source, await wholeOf(file, LIMITS.zipBytes), depth);
    if (format === "mail" || format === "mailbox")
      return this.#mail(source, file, format === "mailbox");
    if (format === "gzip") {
      const inner = (await import("./gzip.ts")).gunzipped(file);
      const counted = metered(inner, (size) => this.#countUnpacked(size, file.name));
      return this.#file(source, await openFile(counted), depth + 1);
    }
    const bytes = await wholeOf(file, LIMITS.tableBytes);
    if (format === "parquet") {
      const grid = await (await import("./table/parquet.ts")).parquetGrid(file.name, bytes);
      this.contents.push({ kind: "grid", source, grid });
      return;
    }
    const { text, encoding } = decode(file.name, bytes, this.#options.encodingOf?.(source));
    const json = jsonGrid(file.name, text);
    const grid = json ?? delimitedGrid(file.name, text);
    const isTable = json || /\.[ct]sv$/i.test(file.name);
    this.contents.push({ kind: "grid", source, grid, encoding, text: isTable ? undefined : text });
  }

  async #mail(source: Source, file: OpenFile, isMailbox: boolean): Promise<void> {
    const mails: Mails["mails"] = [];
    for await (const mail of (await import("./mail/mailbox.ts")).mailIn(file, isMailbox)) {
      mails.push(mail);
      if (mail instanceof Error) continue;
      const { text, headers, alternatives = [] } = mail.message;
      for (const part of [text, headers, ...alternatives]) this.#mailCharacters += part.length;
      checkLimit(LIMITS.text, this.#mailCharacters, "The data");
    }
    this.contents.push({ kind: "mail", source, isMailbox, mails });
  }

  async #zip(source: Source, bytes: Bytes, depth: number): Promise<void> {
    const entries = await (await import("./zip.ts")).zipEntries(source, bytes);
    const size = entries.reduce((sum, entry) => sum + entry.size, 0);
    this.#countUnpacked(size, source.name);
    const holds = (path: string): boolean =>
      entries.some(({ name }) => name === `${source.name}/${path}`);
    if (holds("xl/workbook.xml")) {
      checkLimit(LIMITS.tableBytes, size, source.name);
      const sheets = await (await import("./table/xlsx.ts")).sheetsIn(source.name, bytes);
      if (sheets.length === 0) throw new SpamlabError(`${source.name} is empty.`);
      for (const { sheet, grid } of sheets) {
        const inside = { ...source, name: `${source.name}/${sheet}`, isIncidental: true };
        this.contents.push({ kind: "grid", source: sheets.length > 1 ? inside : source, grid });
      }
    } else if (holds("[Content_Types].xml") || holds("META-INF/manifest.xml")) {
      throw new SpamlabError(`${source.name} is an office document. Save it as .xlsx or CSV.`);
    } else {
      for (const entry of inOrder(entries))
        await this.open({ ...entry, above: source.above }, depth + 1);
    }
  }
}

export async function open(sources: Source[], options: OpenOptions = {}): Promise<Content[]> {
  const opener = new Opener(options);
  const named = sources.filter((source) => !source.isIncidental);
  for (const source of [...named, ...inOrder(sources.filter((source) => source.isIncidental))])
    await opener.open(options.onBytes ? metered(source, options.onBytes) : source, 0);
  return opener.contents;
}
