import { type FileMetaData, parquetMetadata, parquetRead, parquetSchema } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { SpamlabError } from "../../engine/errors.ts";
import { checkLimit, LIMITS } from "../limits.ts";
import type { Bytes } from "../source.ts";
import { type Grid, gridOf } from "./grid.ts";

type Features = Record<string, { names?: string[] } | undefined>;

/** Hugging Face stores a class as a number, and the names of the classes beside the schema. */
function featuresOf(metadata: FileMetaData): Features {
  const entry = metadata.key_value_metadata?.find(({ key }) => key === "huggingface");
  try {
    return JSON.parse(entry?.value ?? "{}").info?.features ?? {};
  } catch {
    return {};
  }
}

/** A 32-bit 0.1 widens to 0.10000000149011612. */
function shortFloat(value: number): string {
  const short = [6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits)));
  return String(short.find((number) => Math.fround(number) === value) ?? value);
}

function cellOf(value: unknown): string {
  if (value instanceof Date) return (value.toJSON() ?? "").replace("T00:00:00.000Z", "");
  if (typeof value !== "object" || value === null) return String(value ?? "");
  return JSON.stringify(value, (_, part) => (typeof part === "bigint" ? String(part) : part));
}

async function rowsOf(name: string, file: ArrayBuffer): Promise<string[][]> {
  const metadata = parquetMetadata(file);
  const columns = parquetSchema(metadata).children.map(({ element }) => element);
  const count = metadata.row_groups.reduce((sum, group) => sum + Number(group.num_rows), 0);
  const size = metadata.row_groups
    .flatMap((group) => group.columns)
    .reduce((sum, chunk) => sum + Number(chunk.meta_data?.total_uncompressed_size ?? 0), 0);
  checkLimit(LIMITS.rows, count, name);
  checkLimit(LIMITS.columns, columns.length, name);
  checkLimit(LIMITS.parquetCells, count * columns.length, name);
  checkLimit(LIMITS.tableBytes, size, name);

  const features = featuresOf(metadata);
  const cellAt = (value: unknown, at: number): string => {
    const column = columns[at];
    if (column?.type === "FLOAT" && typeof value === "number") return shortFloat(value);
    const cell = cellOf(value);
    const classes = features[column?.name ?? ""]?.names;
    return classes && /^\d+$/.test(cell) ? String(classes[Number(cell)] ?? cell) : cell;
  };
  let rows: unknown[][] = [];
  const onComplete = (all: unknown[][]): void => {
    rows = all;
  };
  await parquetRead({ file, metadata, compressors, onComplete });
  return [columns.map((column) => column.name), ...rows.map((row) => row.map(cellAt))];
}

export async function parquetGrid(name: string, bytes: Bytes): Promise<Grid> {
  const rows = await rowsOf(name, new Uint8Array(bytes).buffer).catch((error) => {
    if (error instanceof SpamlabError) throw error;
    throw new SpamlabError(
      `${name} is a damaged, incomplete or unsupported Parquet file: ${error.message}`,
    );
  });
  return { ...gridOf("Parquet", rows, 0), hasHeader: true };
}
