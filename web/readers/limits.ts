import { SpamlabError } from "../engine/errors.ts";

const MB = 1_000_000;

export interface Limit {
  most: number;
  says: string;
}

/** docs/files.md states these. */
export const LIMITS = {
  /** A table is parsed from one string, and JavaScript's longest is a little over this. */
  tableBytes: { most: 500 * MB, says: "500 MB for a table or text file" },
  zipBytes: { most: 2000 * MB, says: "2 GB for a zip file" },
  mailboxBytes: { most: 4000 * MB, says: "4 GB for a mailbox" },
  unpackedBytes: { most: 4000 * MB, says: "4 GB unpacked from archives" },
  mailBytes: { most: 100 * MB, says: "100 MB for one e-mail" },
  text: { most: 1200 * MB, says: "1.2 billion characters of text and headers" },
  rows: { most: 10_000_000, says: "10 million rows" },
  columns: { most: 20_000, says: "20,000 columns" },
  /** A few compressed bytes can stand for any number of cells. */
  parquetCells: { most: 50_000_000, says: "50 million cells in a Parquet file" },
  /** Each record gets a cell for every key that any record has. */
  jsonGaps: {
    most: 20_000_000,
    says: "20 million cells left empty by JSON records with different keys",
  },
  jsonDepth: { most: 100, says: "100 levels of nesting in JSON" },
  nesting: { most: 3, says: "three archives inside one another" },
} satisfies Record<string, Limit>;

/** Stops the whole read, where another error may only skip a file. */
export class LimitError extends SpamlabError {}

export function checkLimit(limit: Limit, amount: number, name: string): void {
  if (amount > limit.most) throw new LimitError(`${name} is past the limit of ${limit.says}.`);
}
