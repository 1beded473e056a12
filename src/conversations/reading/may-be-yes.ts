import { fold } from "../../text/index.js";
import type { Act, Acts } from "../acts/index.js";
import { doesAny } from "./manner.js";

const OBJECTS: Act[] = ["no", "wait", "gives_up", "corrects", "wants_person"];
/** The grammar of a condition or an exception. */
const QUALIFIES =
  /\b(?:but|only|unless|if|as long as|provided|except|instead|rather|though|however|pero|mais|aber|mas)\b|但|不过|可是|只[要退是]|如果|前提|除[非了]|[改换]成|的话/;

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
  // It finds no act at all in a language that it does not know.
  return found.has("yes") || found.has("yes_but") || (found.size === 0 && !folded.includes("?"));
}

function figuresIn(text: string): number[] {
  return (fold(text).match(/\d+(?:\.\d+)?/g) ?? []).map(Number);
}
