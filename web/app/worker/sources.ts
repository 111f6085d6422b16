import { SpamlabError } from "../../engine/errors.ts";
import { type Bytes, chunksOf, type Source } from "../../readers/source.ts";
import type { PickedFile } from "../picked-files.ts";

const SMALL_FILE_BYTES = 1 << 22;

export function sourceOf({ file, path, batch }: PickedFile): Source {
  function fail(): never {
    throw new SpamlabError(`${path} cannot be read. If it has changed or moved, add it again.`);
  }
  const whole = async (): Promise<Bytes> => new Uint8Array(await file.arrayBuffer().catch(fail));
  const isSmall = file.size < SMALL_FILE_BYTES;
  async function* chunks(): AsyncGenerator<Bytes> {
    try {
      yield* isSmall ? [await whole()] : chunksOf(file.stream());
    } catch {
      fail();
    }
  }
  const source = { name: path, size: file.size, chunks, batch, isIncidental: path.includes("/") };
  return isSmall ? source : { ...source, whole };
}
