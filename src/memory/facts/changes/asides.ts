import { contentTerms } from "../../search/words.js";
import type { KeptMessage } from "../../storage/entries.js";
import { isVital, partsOf } from "../attributes.js";
import { LIKELY } from "../reading/labels.js";
import type { Told } from "../reading/read-told.js";
import type { Known } from "./known.js";
import { couldReplace } from "./likeness.js";

/** How many of the customer's messages a correction reaches back over. */
export const REACH = 4;
const MOST_WORDS = 24;
const WORDS = new Intl.Segmenter("zh", { granularity: "word" });
/** Any dish is a little like any allergen, so a vital fact needs the cosine of prawn and crab. */
const MUCH_ALIKE = 0.5;
const FAINTLY_SEEN = 0.05;

/** The cosine of a text with each of the others. None without an embedder. */
export type Compare = (text: string, others: string[]) => Promise<number[]>;

/**
 * What was known, as if nothing had been said since the last fact, when that fact is what the
 * statement goes back to. After "I live in Leeds" and "Do you ship to Paris?", "I meant Lyon" does
 * not: Lyon is more like Paris than like Leeds.
 */
export async function pastAsides(
  { values, manner, kinds }: Told,
  known: Known,
  earlier: KeptMessage[],
  compare: Compare,
): Promise<Known> {
  const goesBack = Math.max(manner.corrects, manner.changes, manner.adds) >= LIKELY;
  const ends = manner.ends >= LIKELY;
  if (known.lastSaid || !(ends || (goesBack && values.length > 0))) return known;
  const fact = known.facts.findLast(({ messageId }) => earlier.some(({ id }) => id === messageId));
  if (!fact) return known;
  const justTold = known.facts.filter(({ messageId }) => messageId === fact.messageId);
  const resumed = { ...known, justTold, lastSaid: fact, interrupted: true };
  // "We gave him away" has no value to compare, but sounds a little like a pet.
  if (ends) return (kinds[partsOf(fact.attribute).name] ?? 0) >= FAINTLY_SEEN ? resumed : known;

  const since = earlier.slice(earlier.findIndex(({ id }) => id === fact.messageId));
  const said = since.map(({ text }) => text).join("\n");
  const asides = said.slice(said.indexOf(fact.quote) + fact.quote.length);
  const words = [...WORDS.segment(asides)]
    .map(({ segment }) => segment)
    .filter((word) => contentTerms(word).length > 0);
  if (words.length > MOST_WORDS) return known;
  const [toFact = 0, ...toAsides] = await compare(values.join(" "), [fact.value, ...words]);
  const isNearest = toAsides.every((cosine) => cosine <= toFact);
  const isAlike = isVital(fact) ? toFact >= MUCH_ALIKE : couldReplace(fact, toFact);
  return isNearest && isAlike ? resumed : known;
}
