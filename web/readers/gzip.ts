import { SpamlabError } from "../engine/errors.ts";
import { type Bytes, chunksOf, type Source } from "./source.ts";

/** Deflate can multiply a slice by a thousand. */
const SLICE_BYTES = 1 << 14;

export function gunzipped(file: Source): Source {
  async function* slices(): AsyncGenerator<Bytes> {
    for await (const chunk of file.chunks()) {
      for (let at = 0; at < chunk.length; at += SLICE_BYTES)
        yield chunk.subarray(at, at + SLICE_BYTES);
    }
  }
  async function* chunks(): AsyncGenerator<Bytes> {
    const packed = slices();
    const stream = new ReadableStream<BufferSource>({
      async pull(controller) {
        const { done, value } = await packed.next();
        if (done) controller.close();
        else controller.enqueue(value);
      },
    });
    try {
      yield* chunksOf(stream.pipeThrough(new DecompressionStream("gzip")));
    } catch (error) {
      if (error instanceof SpamlabError) throw error;
      throw new SpamlabError(`${file.name} is a damaged or incomplete gzip file.`);
    }
  }
  return { ...file, name: file.name.replace(/\.gz$/i, ""), size: 0, chunks, whole: undefined };
}
