import { type FileEntry, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { SpamlabError } from "../engine/errors.ts";
import { type Bytes, chunksOf, pathParts, type Source } from "./source.ts";

const STORED = 0;
const DEFLATE = 8;
const OTHER_METHODS: Record<number, string> = {
  9: "Deflate64",
  12: "bzip2",
  14: "LZMA",
  93: "Zstandard",
  95: "xz",
  98: "PPMd",
};

export async function zipEntries(zip: Source, bytes: Bytes): Promise<Source[]> {
  const damaged = (name: string): SpamlabError =>
    new SpamlabError(`${name} is a damaged or incomplete zip file.`);
  const reader = new ZipReader(new Uint8ArrayReader(bytes), {
    useWebWorkers: false,
    checkSignature: true,
    // Nothing is written to disk, so no name is unsafe.
    filenameValidation: "tolerant",
  });
  const entries = await reader.getEntries().catch(() => Promise.reject(damaged(zip.name)));
  if (entries.some((entry) => entry.encrypted)) {
    throw new SpamlabError(`${zip.name} has a password. Unpack it first.`);
  }
  const files = entries
    .filter((entry) => !entry.directory)
    .filter((entry) => entry.uncompressedSize > 0 || !/(^|[\\/])$/.test(entry.filename));
  for (const { compressionMethod: method } of files) {
    if (method === STORED || method === DEFLATE) continue;
    throw new SpamlabError(
      `${zip.name} uses ${OTHER_METHODS[method] ?? `method ${method}`} compression, which is not read. Unpack it, and use the folder.`,
    );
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

  return files.map((entry) => ({
    name: `${zip.name}/${pathParts(entry.filename)
      .filter((part) => !/^\.\.?$/.test(part))
      .join("/")}`,
    size: entry.uncompressedSize,
    chunks: () => unpack(entry),
    isIncidental: true,
  }));
}
