import { estimateTokens } from "../../text/index.js";
import type { Fact } from "../claims/types.js";

/** A fact before it has its id. */
export type Found = Omit<Fact, "id">;

/** Each once, in order, as far as they fit into so many tokens. */
export function within(room: number, found: Found[]): Found[] {
  const distinct = new Map(found.map((each) => [`${each.heading} ${each.text}`, each]));
  let left = room;
  return [...distinct.values()].filter(({ text }) => {
    const fits = text !== "" && estimateTokens(text) <= left;
    if (fits) left -= estimateTokens(text);
    return fits;
  });
}
