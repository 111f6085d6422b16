import type { Batch } from "#core";
import { core } from "./core.ts";
import { SpamlabError } from "./errors.ts";
import { alternativesOf, areMessages, type Message, type Messages } from "./messages.ts";
import { requireIdle } from "./progress.ts";

/** Small enough to stay in the processor's cache while C++ reads it. */
const BATCH_BYTES = 1 << 17;
const MOST_BYTES_PER_UNIT = 3;
const MOST_JOINED_LENGTH = 400;
const JOINED_LENGTH = 16_000;
const MOST_MESSAGE_LENGTH = 50_000_000;

const encoder = new TextEncoder();
/** One batch serves every call, so it is good only until the next message is sent. */
let batch: Batch;
let bytes: Uint8Array = new Uint8Array();
let layout: Uint32Array = new Uint32Array();

function mostBytesOf(message: Message | undefined, index: number): number {
  let length: number;
  if (typeof message === "string") length = message.length;
  else if (typeof message?.text === "string" && typeof message.headers === "string") {
    const { alternatives = [] } = message;
    if (!Array.isArray(alternatives) || alternatives.some((text) => typeof text !== "string"))
      throw new SpamlabError(`The alternatives of message ${index} must be an array of strings.`);
    length = message.text.length + message.headers.length + alternativesOf(message).length;
  } else {
    const advice = ArrayBuffer.isView(message)
      ? ' For the bytes of an e-mail, call readMail from "spamlab/readers".'
      : "";
    throw new SpamlabError(`Message ${index} is not a string or { text, headers }.${advice}`);
  }
  if (length > MOST_MESSAGE_LENGTH) {
    throw new SpamlabError(`Message ${index} is over the limit of 50 million characters.`);
  }
  return length * MOST_BYTES_PER_UNIT;
}

/** Encodes as many messages as fit, starting at `from`, and returns the index after the last. */
function fill(messages: Messages, from: number): number {
  requireIdle();
  const needed = Math.max(BATCH_BYTES, mostBytesOf(messages.at(from), from));
  // The views empty whenever the module's memory grows.
  if (bytes.length < needed) {
    batch ??= core.newBatch() as Batch;
    bytes = core.batchBytes(batch, needed);
    layout = core.batchLayout(batch);
  }
  let used = 0;
  let joined = "";
  const flush = (): void => {
    if (joined)
      used += encoder.encodeInto(joined, used === 0 ? bytes : bytes.subarray(used)).written;
    joined = "";
  };
  let slot = 2;
  const write = (text: string): void => {
    layout[slot++] = text.length;
    if (!text) return;
    // Joining spares calls to the encoder, but must not pair up two stray surrogates.
    const isAlone = text.length > MOST_JOINED_LENGTH || (text.charCodeAt(0) & 0xfc00) === 0xdc00;
    if (isAlone) flush();
    joined += text;
    if (isAlone || joined.length > JOINED_LENGTH) flush();
  };

  let at = from;
  for (let room = needed; at < messages.length && slot < layout.length; at++) {
    const message = messages.at(at) as Message;
    room -= mostBytesOf(message, at);
    if (room < 0) break;
    write(typeof message === "string" ? message : message.text);
    write(typeof message === "string" ? "" : message.headers);
    write(typeof message === "string" ? "" : alternativesOf(message));
  }
  flush();
  layout[0] = at - from;
  core.locateBatch(batch, used);
  return at;
}

/** A batch of one message, to pass to the core. */
export function send(message: Message): Batch {
  fill([message], 0);
  return batch;
}

/** Calls `use` once per batch, with the range of messages that it holds. */
export function sendInBatches(
  messages: Messages,
  use: (batch: Batch, from: number, to: number) => void,
): void {
  if (!areMessages(messages)) throw new SpamlabError("Messages must be given as an array.");
  for (let from = 0; from < messages.length; ) {
    const to = fill(messages, from);
    use(batch, from, to);
    from = to;
  }
}
