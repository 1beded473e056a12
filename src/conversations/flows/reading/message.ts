import { isStopTerm, replaceRanges, terms } from "../../../text/index.js";
import type { Act, Acts } from "../../acts/index.js";
import type { TurnContext } from "../../context.js";
import { likeliest, type Purpose, readPurpose } from "../starting/purpose.js";
import type { FlowQuestion } from "../types.js";
import { amends, splitAtPunctuation } from "./grammar.js";

/** Of a longer message only the whole is read, which keeps the cost flat. */
export const MOST_CLAUSES = 6;
const CHANGES: Act[] = ["corrects", "yes_but", "no"];
const SAYS_MORE: Act[] = ["yes", "yes_but", "asks", "requests", "tells", "reports_problem"];

/** What the turn's reading says of the message. */
export interface TurnReading {
  intent: string | null;
  acts: Acts;
  isSmallTalk: boolean;
  picks: number | "all" | null;
  /** It asks for something else, such as to be forgotten. */
  elsewhere: boolean;
}

/** What a message does, whatever the flow. */
export interface Message extends TurnReading {
  text: string;
  /** The text without its questions on the side. */
  told: string;
  /** It holds such a question: "Is the pool open on Friday?", but not "Could we make it Friday?". */
  asks: boolean;
  /** It has the form of a question, whatever it is for. */
  isQuestion: boolean;
  /** Of `told`, or of the whole text where that is all questions. */
  purpose: Purpose;
  /** A no and no more. "Hang on" holds a confirmation back like one. */
  declines: boolean;
  /** It may be a yes, so it is no reason to drop the flow. */
  agrees: boolean;
  corrects: "surely" | "maybe" | "no";
  /** It asks for something to be changed, which may be a flow's value or a booking of old. */
  wantsChange: boolean;
  /** What the agent has just asked. */
  question: FlowQuestion | null;
}

export async function readMessage(turn: TurnContext, reading: TurnReading): Promise<Message> {
  const { text, progress } = turn;
  const { sure, unsure } = reading.acts;
  const may = (act: Act): boolean => sure.has(act) || unsure.has(act);
  const purposeOf = (part: string) => readPurpose(part, turn.services.models.builtInEmbedder());
  const isQuestion = sure.has("asks") || /[?？吗嗎]/.test(text);

  const question = progress.awaiting?.kind === "flow" ? progress.awaiting : null;

  const clauses = splitAtPunctuation(text);
  const parts = clauses.length > MOST_CLAUSES ? [{ start: 0, end: text.length, text }] : clauses;
  const purposes =
    isQuestion || may("asks") ? await Promise.all(parts.map((part) => purposeOf(part.text))) : [];
  const questions = parts.filter((part, at) => {
    const purpose = purposes[at];
    if (!purpose || amends(part.text) || (question && isFragment(part.text))) return false;
    return isQuestion ? isAside(purpose) : purpose.stances.asks > 0.8;
  });
  const told = replaceRanges(text, questions, () => "\n");
  const purpose = await purposeOf(told.trim() || text);
  const { jobs, stances } = purpose;
  const mayCorrect = CHANGES.some(may) ? "maybe" : "no";
  return {
    ...reading,
    text,
    told,
    asks: questions.length > 0,
    isQuestion,
    purpose,
    wantsChange: jobs.change + jobs.change_details > 0.5 && stances.wants + stances.wonders > 0.5,
    declines: (sure.has("no") || sure.has("wait")) && !SAYS_MORE.some((act) => sure.has(act)),
    agrees: may("yes") || sure.has("yes_but"),
    corrects: sure.has("corrects") || amends(text) ? "surely" : mayCorrect,
    question,
  };
}

/** "Linen?" answers the flow's question, where "how much?" asks another. */
function isFragment(text: string): boolean {
  const words = terms(text);
  return words.length <= 2 && !words.some(isStopTerm);
}

function isAside({ stances, jobs }: Purpose): boolean {
  const stance = likeliest(stances);
  return (
    stance === "asks" || (stance === "wonders" && likeliest(jobs) === "other" && jobs.other > 0.8)
  );
}
