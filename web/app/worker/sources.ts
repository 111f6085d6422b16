import { SpamlabError } from "../../engine/errors.ts";
import { type Bytes, chunksOf, type Source } from "../../readers/source.ts";
import type { PickedFile } from "../picked-files.ts";

const SMALL_FILE_BYTES = 1 << 22;

export function sourceOf({ file, path, batch }: PickedFile): Source {
  async function* chunks(): AsyncGenerator<Bytes> {
    try {
      yield* file.size < SMALL_FILE_BYTES
        ? [new Uint8Array(await file.arrayBuffer())]
        : chunksOf(file.stream());
    } catch {
      throw new SpamlabError(`${path} cannot be read. If it has changed or moved, add it again.`);
    }
  }
  return { name: path, size: file.size, chunks, batch, isIncidental: path.includes("/") };
}
