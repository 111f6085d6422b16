import { SpamlabError } from "../engine/errors.ts";
import type { Bytes, Source } from "./source.ts";

/** Deflate can multiply a slice by a thousand. */
const SLICE_BYTES = 1 << 14;
/** The largest window, and a gzip header. */
const GZIP_WINDOW = 15 + 16;

/** Browsers' DecompressionStream stops after one member, and fflate checks no checksums. */
export function gunzipped(file: Source): Source {
  const damaged = (): SpamlabError =>
    new SpamlabError(`${file.name} is a damaged or incomplete gzip file.`);

  async function* chunks(): AsyncGenerator<Bytes> {
    const { Inflate } = await import("pako");
    const unpacked: Bytes[] = [];
    let member: InstanceType<typeof Inflate> | undefined;
    for await (const chunk of file.chunks()) {
      for (let at = 0; at < chunk.length; at += SLICE_BYTES) {
        const slice = chunk.subarray(at, at + SLICE_BYTES);
        if (!member) {
          // Some writers pad the end with zeros.
          if (slice.every((byte) => byte === 0)) continue;
          member = new Inflate({ windowBits: GZIP_WINDOW });
          member.onData = (data) => unpacked.push(data as Bytes);
        }
        // It goes on to the next member by itself, unless that starts a new slice.
        if (!member.push(slice)) throw damaged();
        if (member.ended) member = undefined;
        yield* unpacked.splice(0);
      }
    }
    if (member) throw damaged();
  }
  return { ...file, name: file.name.replace(/\.gz$/i, ""), size: 0, chunks, whole: undefined };
}
