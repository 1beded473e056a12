type Numbers = Int8Array | Uint8Array | Uint32Array | Float32Array;

/** `array` if it has room for `length` numbers, else a larger copy. */
export function withRoom<T extends Numbers>(array: T, length: number): T {
  if (length <= array.length) return array;
  const Kind = array.constructor as new (length: number) => T;
  const larger = new Kind(Math.max(length, Math.ceil(array.length * 1.5)));
  larger.set(array);
  return larger;
}
