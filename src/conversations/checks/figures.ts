import { checkGrounding } from "../../evidence/index.js";
import { groundsOf } from "./grounds.js";
import type { Check, CheckContext, Draft } from "./types.js";

function problems(context: CheckContext, { text, working }: Draft): string[] {
  // An open agent knows that wool shrinks at 60 °C; it does not know our prices, dates or links.
  const isOwnKnowledge = (type: string): boolean =>
    context.agent.grounding === "open" && type === "number";
  return checkGrounding(text, { ...groundsOf(context), working })
    .filter(({ type }) => !isOwnKnowledge(type))
    .map(({ instruction }) => instruction);
}

/** Every figure is in a source, or follows from sources by arithmetic that code verifies. */
export const figures: Check = {
  name: "figures",
  otherwise: "local",
  mayRewrite: true,
  problems,
};
