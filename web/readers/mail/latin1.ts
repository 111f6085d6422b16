import type { Bytes } from "../source.ts";

/** One character for each byte, so that a position in one is a position in the other. */
export const latin1 = (bytes: Bytes): string => new TextDecoder("latin1").decode(bytes);
