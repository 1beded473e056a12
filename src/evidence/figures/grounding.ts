import { withoutDerived } from "./arithmetic/derive.js";
import { Conversation, type Grounds } from "./conversation.js";
import { unsupportedDays } from "./days.js";
import { misplacedNames } from "./names.js";
import { refusalOf, type UnsupportedFigure } from "./refusal.js";
import { Reply } from "./subjects/reply.js";
import { Subjects } from "./subjects/subject.js";
import { doubtOf } from "./support.js";
import { figureOf } from "./values/stated.js";

export type { Grounds, UnsupportedFigure };

export const MOST_FIGURES = 300;

/**
 * The figures of a text that no source states for the thing it names, and that no arithmetic on
 * supported figures gives. A price that only the customer gave may be attributed, but not confirmed.
 */
export function checkGrounding(text: string, grounds: Grounds): UnsupportedFigure[] {
  const reply = new Reply(text);
  const excess = reply.claims[MOST_FIGURES];
  if (excess) {
    const instruction = `A reply may give at most ${MOST_FIGURES} figures. Give only those that were asked for.`;
    return [{ ...figureOf(excess.figure), fromCustomer: false, instruction }];
  }
  const conversation = new Conversation(grounds);
  const subjects = new Subjects(reply, conversation);
  const doubts = reply.claims.flatMap((claim) => doubtOf(claim, subjects) ?? []);
  const refused = withoutDerived(doubts, reply, conversation).map(refusalOf);
  return [...refused, ...unsupportedDays(subjects, doubts), ...misplacedNames(reply, conversation)];
}
