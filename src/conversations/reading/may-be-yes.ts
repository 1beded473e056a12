import { fold } from "../../text/index.js";
import type { Act, Acts } from "../acts/index.js";
import { isA, wordsOf } from "../acts/words.js";
import { doesAny } from "./manner.js";

const OBJECTS: Act[] = ["no", "wait", "gives_up", "corrects", "wants_person"];
/** The grammar of a condition or an exception. */
const QUALIFIES =
  /\b(?:but|only|unless|if|(?:as|so) long as|provided|on condition|except|minus|instead|rather|(?:al)?tho(?:ugh)?|however|pero|mais|aber|mas)\b|但|不过|可是|(?<![一两二三几\d])只|如果|前提|条件|必须|除[非了]|[改换]成|的话/;

/**
 * Whether a chat model that calls this answer a yes may be believed. The classifier takes most long
 * yeses for "yes, but", so that alone overrules no model: the answer must also set a condition, or
 * name a figure that the question did not.
 */
export function mayBeYes(text: string, question: string, acts: Acts): boolean {
  if (doesAny(acts, OBJECTS)) return false;
  const found = new Set([...acts.sure, ...acts.unsure]);
  const folded = fold(text);
  const asked = new Set(figuresIn(question));
  const addsFigure = figuresIn(text).some((figure) => !asked.has(figure));
  if (addsFigure || QUALIFIES.test(folded)) return false;
  if (found.has("yes") || found.has("yes_but")) return true;
  // The classifier misses many a yes, and all in a language that it does not know.
  const words = wordsOf(text);
  const refuses = words.some((word) => isA(word, "negation", "refusal", "retreat"));
  if (refuses || folded.includes("?") || OBJECTS.some((act) => found.has(act))) return false;
  return found.size === 0 || words.some((word) => isA(word, "assent"));
}

function figuresIn(text: string): number[] {
  return (fold(text).match(/\d+(?:\.\d+)?/g) ?? []).map(Number);
}
