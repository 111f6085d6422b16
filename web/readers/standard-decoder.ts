// Node's TextDecoder reads older encodings otherwise than browsers do, and so would change scores.
// The mail parser takes only the global one, so that is replaced, for as long as anything is read.

let readings = 0;
let platforms: typeof TextDecoder;

export async function withStandardDecoder<T>(read: () => Promise<T>): Promise<T> {
  if (!globalThis.process?.versions?.node) return read();
  const standard = (await import("@exodus/bytes/encoding.js")).TextDecoder as typeof TextDecoder;
  if (readings++ === 0) [platforms, globalThis.TextDecoder] = [TextDecoder, standard];
  try {
    return await read();
  } finally {
    if (--readings === 0) globalThis.TextDecoder = platforms;
  }
}
