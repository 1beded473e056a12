import { fold } from "../../text/index.js";
import type { Act, Acts } from "../acts/index.js";
import { isA, isPunctuation, wordsOf } from "../acts/words.js";
import { doesAny, hasNegation } from "./message-kind.js";

const OBJECTS: Act[] = ["no", "wait", "gives_up", "corrects", "wants_person"];
/** The classifier was fitted on these alone, so its acts in Korean or Russian are noise. */
const KNOWN_SCRIPT = /[\p{sc=Latin}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
/** The grammar of a condition or an exception. */
const QUALIFIES =
  /\b(?:but|only|unless|if|(?:as|so) long as|provided|on condition|except|minus|instead|rather|(?:al)?tho(?:ugh)?|however|pero|mais|aber|mas)\b|但|不过|可是|(?<![一两二三几\d])只|如果|前提|条件|必须|除[非了]|[改换]成|的话/;

/**
 * Whether a chat model that calls this answer a yes may be believed. The classifier takes most long
 * yeses for "yes, but", so that alone overrules no model: the answer must also set a condition, or
 * name a figure that the question did not.
 */
export function mayBeYes(text: string, question: string, acts: Acts): boolean {
  const isForeign = /\p{L}/u.test(text) && !KNOWN_SCRIPT.test(text);
  if (doesAny(acts, OBJECTS) && !isForeign) return false;
  const folded = fold(text);
  const asked = new Set(figuresIn(question));
  const addsFigure = figuresIn(text).some((figure) => !asked.has(figure));
  if (addsFigure || QUALIFIES.test(folded)) return false;
  if (isForeign) return !folded.includes("?");
  if (doesAny(acts, ["yes", "yes_but"])) return true;
  const hasDoubt = hasNegation(text) || OBJECTS.some((act) => acts.unsure.has(act));
  return !hasDoubt && (acts.unsure.has("yes") || opensWithYes(folded, acts));
}

/** The classifier misses many a yes that goes on, such as "Right, that one." */
function opensWithYes(folded: string, { unsure }: Acts): boolean {
  const [first, next] = wordsOf(folded);
  if (!isA(first, "assent") || !next) return false;
  return unsure.has("yes_but") || (isPunctuation(next) && !folded.includes("?"));
}

function figuresIn(text: string): number[] {
  return (fold(text).match(/\d+(?:\.\d+)?/g) ?? []).map(Number);
}
