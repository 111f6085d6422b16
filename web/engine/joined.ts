/** Typed arrays, end to end. A single one is not copied. */
export function joined<T extends Uint8Array | Uint32Array | Float64Array>(
  parts: T[],
  Kind: new (length: number) => T,
): T {
  if (parts.length === 1) return parts[0] as T;
  const whole = new Kind(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
