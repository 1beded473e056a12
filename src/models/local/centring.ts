import { z } from "zod";
import { dot } from "../../search/index.js";

/**
 * The built-in embedder calls any two texts about 0.55 alike, and any two short ones more. Taking
 * off what they share leaves cosines near 0.1 for unrelated texts, whatever their length.
 */
export const centringSchema = z.object({
  /** The mean vector. */
  centre: z.array(z.number()),
  /** The strongest directions, which mostly tell a text's length. Squared length: the share lost. */
  damped: z.array(z.array(z.number())),
});

export type Centring = z.infer<typeof centringSchema>;

export function centred(vector: Float32Array, { centre, damped }: Centring): Float32Array {
  let rest = vector.map((value, at) => value - (centre[at] ?? 0));
  for (const direction of damped) {
    const along = dot(rest, direction);
    rest = rest.map((value, at) => value - along * (direction[at] ?? 0));
  }
  return unit(rest);
}

export function unit(vector: Float32Array): Float32Array {
  const length = Math.hypot(...vector) || 1;
  return vector.map((value) => value / length);
}
