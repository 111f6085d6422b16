// The files that a program hands to the readers.

import { SpamlabError } from "../engine/errors.ts";
import { type Bytes, chunksOf, type Source } from "./source.ts";

export type Binary = Uint8Array | ArrayBuffer | Blob;

/** A name may be a path, whose folders say what the messages are, as in `spam/1.eml`. */
export type GivenFile = Binary | { name: string; bytes: Binary };

export const SMALL_BLOB_BYTES = 1 << 22;

const isBlob = (value: unknown): value is Blob => typeof (value as Blob)?.stream === "function";

export const isBinary = (value: unknown): value is Binary =>
  value instanceof Uint8Array || value instanceof ArrayBuffer || isBlob(value);

export function unreadable(name: string): never {
  throw new SpamlabError(`${name} cannot be read. If it has changed or moved, add it again.`);
}

export function sourceOf(name: string, contents: Binary): Source {
  async function* chunks(): AsyncGenerator<Bytes> {
    try {
      if (contents instanceof ArrayBuffer) yield new Uint8Array(contents);
      else if (!isBlob(contents)) yield contents as Bytes;
      else if (contents.size < SMALL_BLOB_BYTES) yield new Uint8Array(await contents.arrayBuffer());
      else yield* chunksOf(contents.stream());
    } catch {
      unreadable(name);
    }
  }
  return { name, size: isBlob(contents) ? contents.size : contents.byteLength, chunks };
}

export function sourcesOf(files: GivenFile | Iterable<GivenFile>): Source[] {
  const isList = !isBinary(files) && typeof files === "object" && Symbol.iterator in Object(files);
  const list = isList ? [...(files as Iterable<GivenFile>)] : [files as GivenFile];
  return list.map((file, at) => {
    const { name, webkitRelativePath, bytes } = Object(file);
    const contents = isBinary(file) ? file : bytes;
    const path = webkitRelativePath || name || `file ${at}`;
    if (!isBinary(contents) || typeof path !== "string") {
      throw new SpamlabError(
        `File ${at} must be a File, a Blob or { name, bytes }, such as { name: path, bytes: readFileSync(path) }.`,
      );
    }
    // A folder holds more than messages, but a file on its own is meant.
    return { ...sourceOf(path, contents), isIncidental: list.length > 1 && /[\\/]/.test(path) };
  });
}
