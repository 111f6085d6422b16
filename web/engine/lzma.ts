// Unpacks what `xz --format=raw --lzma1=lc=3,lp=0,pb=0` wrote. No platform does so synchronously, and a
// library would add back much of what it saves. It reads only our own build's output, so checks nothing.

const CERTAIN = 2048;
/** States below this follow a literal. */
const AFTER_MATCH = 7;

// Where each group of adaptive probabilities starts.
const IS_MATCH = 0;
const IS_REPEAT = 16;
const IS_OLDER = 32;
const IS_THIRD_OR_FOURTH = 48;
const IS_FOURTH = 64;
const IS_LONG = 80;
const ALIGNMENT = 96;
const NEAR_DISTANCE = 128;
const DISTANCE_SLOT = 256;
const MATCH_LENGTH = 512;
const REPEAT_LENGTH = 1024;
const LITERAL = 1536;
const LITERAL_SIZE = 0x300;

/** @param packed one byte per character, as `atob` gives */
export function unpackLzma(packed: string, length: number): Uint8Array<ArrayBuffer> {
  const odds = new Uint16Array(LITERAL + 8 * LITERAL_SIZE).fill(CERTAIN / 2);
  // The range decoder's two numbers need all 32 bits, and would be boxed as variables.
  const coder = Uint32Array.of(0xffffffff, 0) as Uint32Array & [range: number, code: number];
  let read = 0;
  while (read < 5) coder[1] = (coder[1] << 8) | packed.charCodeAt(read++);

  function narrow(bound: number): number {
    const bit = coder[1] < bound ? 0 : 1;
    coder[0] = bit ? coder[0] - bound : bound;
    if (bit) coder[1] -= bound;
    return bit;
  }

  function refill(): void {
    if (coder[0] >>> 24) return;
    coder[0] <<= 8;
    coder[1] = (coder[1] << 8) | packed.charCodeAt(read++);
  }

  function bit(at: number): number {
    const ofZero = odds[at] as number;
    const found = narrow((coder[0] >>> 11) * ofZero);
    odds[at] = found ? ofZero - (ofZero >> 5) : ofZero + ((CERTAIN - ofZero) >> 5);
    refill();
    return found;
  }

  function evenBits(count: number): number {
    let value = 0;
    for (let done = 0; done < count; done++) {
      const half = coder[0] >>> 1;
      value = 2 * value + narrow(half);
      coder[0] = half;
      refill();
    }
    return value;
  }

  function highBitFirst(tree: number, count: number): number {
    let node = 1;
    while (node < 1 << count) node = 2 * node + bit(tree + node);
    return node - (1 << count);
  }

  function lowBitFirst(tree: number, count: number): number {
    const reversed = highBitFirst(tree, count);
    let value = 0;
    for (let done = 0; done < count; done++) value = 2 * value + ((reversed >> done) & 1);
    return value;
  }

  /** After a match, the byte that would have continued it is a hint, until a bit differs. */
  function literal(previous: number, hint: number | undefined): number {
    const tree = LITERAL + LITERAL_SIZE * (previous >> 5);
    let node = 1;
    for (let shift = 7; hint !== undefined && shift >= 0; shift--) {
      const expected = (hint >> shift) & 1;
      node = 2 * node + bit(tree + 256 * (1 + expected) + node);
      if ((node & 1) !== expected) break;
    }
    while (node < 256) node = 2 * node + bit(tree + node);
    return node - 256;
  }

  function matchLength(group: number): number {
    if (!bit(group)) return 2 + highBitFirst(group + 8, 3);
    if (!bit(group + 1)) return 10 + highBitFirst(group + 16, 3);
    return 18 + highBitFirst(group + 256, 8);
  }

  function distance(count: number): number {
    const slot = highBitFirst(DISTANCE_SLOT + 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return 1 + slot;
    const bits = (slot >> 1) - 1;
    const base = (2 + (slot & 1)) << bits;
    if (slot < 14) return 1 + base + lowBitFirst(NEAR_DISTANCE + base - slot, bits);
    return 1 + base + 16 * evenBits(bits - 4) + lowBitFirst(ALIGNMENT, 4);
  }

  const bytes = new Uint8Array(length);
  /** The last four distances, latest first. */
  const recent: [number, ...number[]] = [1, 1, 1, 1];
  let state = 0;
  for (let at = 0; at < length; ) {
    const followsMatch = state >= AFTER_MATCH;
    if (!bit(IS_MATCH + state)) {
      const hint = followsMatch ? bytes[at - recent[0]] : undefined;
      bytes[at] = literal(at ? (bytes[at - 1] as number) : 0, hint);
      at++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }
    let count = 1;
    if (bit(IS_REPEAT + state)) {
      let age = bit(IS_OLDER + state);
      if (age && bit(IS_THIRD_OR_FOURTH + state)) age = 2 + bit(IS_FOURTH + state);
      if (age) recent.unshift(...recent.splice(age, 1));
      if (age || bit(IS_LONG + state)) count = matchLength(REPEAT_LENGTH);
      state = followsMatch ? 11 : count > 1 ? 8 : 9;
    } else {
      count = matchLength(MATCH_LENGTH);
      recent.pop();
      recent.unshift(distance(count));
      state = followsMatch ? 10 : 7;
    }
    for (const end = at + count; at < end; at++) bytes[at] = bytes[at - recent[0]] as number;
  }
  return bytes;
}
