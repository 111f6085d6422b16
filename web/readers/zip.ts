import { type FileEntry, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { SpamlabError } from "../engine/errors.ts";
import { type Bytes, chunksOf, type Source } from "./source.ts";

export async function zipEntries(zip: Source, bytes: Bytes): Promise<Source[]> {
  const damaged = (name: string): SpamlabError =>
    new SpamlabError(`${name} is a damaged or incomplete zip file.`);
  const reader = new ZipReader(new Uint8ArrayReader(bytes), {
    useWebWorkers: false,
    checkSignature: true,
  });
  const entries = await reader.getEntries().catch(() => Promise.reject(damaged(zip.name)));
  if (entries.some((entry) => entry.encrypted)) {
    throw new SpamlabError(`${zip.name} has a password. Unpack it first.`);
  }

  async function* unpack(entry: FileEntry): AsyncGenerator<Bytes> {
    const { readable, writable } = new TransformStream<Bytes, Bytes>();
    const finished = entry.getData(writable);
    finished.catch((error) => writable.abort(error).catch(() => {}));
    try {
      yield* chunksOf(readable);
      await finished;
    } catch {
      throw damaged(zip.name);
    }
  }

  return entries
    .filter((entry) => !entry.directory)
    .map((entry) => ({
      name: `${zip.name}/${entry.filename}`,
      size: entry.uncompressedSize,
      chunks: () => unpack(entry),
      isIncidental: true,
      label: zip.label,
    }));
}
