import { joined } from "../engine/joined.ts";
import { checkLimit, type Limit } from "./limits.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

/** A file, wherever it is kept. */
export interface Source {
  /** Its path, whose folders may say what its messages are. */
  name: string;
  /** 0 if unknown. */
  size: number;
  /** Called once. */
  chunks(): AsyncIterable<Bytes>;
  /** Where the whole can be had more cheaply than by joining chunks. */
  whole?(): Promise<Bytes>;
  /** Found in a folder or an archive, not chosen by name: if it is unreadable, it is skipped. */
  isIncidental?: boolean;
  /** How many of its path's first folders lie above what the user named, and so say nothing. */
  above?: number;
  /** What to call the loose files that it came with. */
  batch?: string;
}

/** A source whose first bytes are known. */
export interface OpenFile extends Source {
  head: Bytes;
}

const HEAD_BYTES = 4096;

export function concat(chunks: Bytes[]): Bytes {
  return joined(chunks, Uint8Array);
}

export async function openFile(source: Source): Promise<OpenFile> {
  const rest = source.chunks()[Symbol.asyncIterator]();
  let first: Bytes = new Uint8Array();
  while (first.length < HEAD_BYTES) {
    const { done, value } = await rest.next();
    if (done) break;
    first = first.length === 0 ? value : concat([first, value]);
  }
  async function* chunks(): AsyncGenerator<Bytes> {
    yield first;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return { ...source, head: first.subarray(0, HEAD_BYTES), chunks };
}

export async function wholeOf(source: Source, limit: Limit): Promise<Bytes> {
  checkLimit(limit, source.size, source.name);
  if (source.whole) return source.whole();
  const chunks: Bytes[] = [];
  let size = 0;
  for await (const chunk of source.chunks()) {
    size += chunk.length;
    checkLimit(limit, size, source.name);
    chunks.push(chunk);
  }
  return concat(chunks);
}

/** Safari cannot loop over a stream. */
export async function* chunksOf(stream: ReadableStream<Bytes>): AsyncGenerator<Bytes> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

export function pathParts(name: string): string[] {
  return name.split(/[\\/]/).filter(Boolean);
}
