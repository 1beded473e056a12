import { contentTerms } from "../../search/words.js";
import { partsOf, topicNames, traitsOf } from "../attributes.js";
import { valueWords } from "../history.js";

/** The cosine of two towns or two cars, and that of two brands or two pastimes. */
const ALIKE = 0.3;
const LOOSELY_ALIKE = 0.2;

/** The share of the words of `part` that `whole` holds. */
export function shareIn(part: string, whole: string): number {
  const [wanted, held] = [valueWords(part), new Set(valueWords(whole))];
  return wanted.length === 0 ? 0 : wanted.filter((word) => held.has(word)).length / wanted.length;
}

/** One habit may be read as any of these: "my usual branch is Hove", "I always use the Hove one". */
export function isLoose({ attribute }: { attribute: string }): boolean {
  return ["likes", "favourite", "hobby", "detail"].includes(partsOf(attribute).name);
}

/** Whether a value with this cosine to a fact's could stand in for it. */
export function couldReplace(fact: { attribute: string }, cosine: number): boolean {
  return cosine >= (isLoose(fact) ? LOOSELY_ALIKE : ALIKE);
}

export function isSameKind(a: string, b: string): boolean {
  return partsOf(a).name === partsOf(b).name;
}

/** The same kind, or kinds that people speak of alike, as they do of a job and an employer. */
export function isKin(a: string, b: string): boolean {
  const kin = traitsOf(a)?.kin;
  return isSameKind(a, b) || (kin !== undefined && kin === traitsOf(b)?.kin);
}

/** Whether two attributes have one topic, in either language. Nothing if either has none. */
export function sharesTopic(a: string, b: string): boolean | undefined {
  if (!partsOf(a).topic || !partsOf(b).topic) return undefined;
  const wordsOf = (attribute: string): string[] =>
    contentTerms([partsOf(attribute).topic, ...Object.values(topicNames(attribute))].join(" "));
  const theirs = wordsOf(b);
  return partsOf(a).topic === partsOf(b).topic || wordsOf(a).some((word) => theirs.includes(word));
}
