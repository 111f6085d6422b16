import {
  SMALL_BLOB_BYTES,
  sourceOf as sourceOfContents,
  unreadable,
} from "../../readers/given-files.ts";
import type { Bytes, Source } from "../../readers/source.ts";
import type { PickedFile } from "../picked-files.ts";

export function sourceOf({ file, path, batch }: PickedFile): Source {
  const source = { ...sourceOfContents(path, file), batch, isIncidental: path.includes("/") };
  const whole = async (): Promise<Bytes> =>
    new Uint8Array(await file.arrayBuffer().catch(() => unreadable(path)));
  return file.size < SMALL_BLOB_BYTES ? source : { ...source, whole };
}
