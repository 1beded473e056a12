import { CUSTOMER, type Learned } from "../../memory/index.js";
import type { Acts } from "../acts/index.js";
import { beyondAssent, isA, wordsOf } from "../acts/words.js";
import type { TurnContext } from "../context.js";
import { doesAny } from "./message-kind.js";
import { onlyTold } from "./told.js";
import type { LearnedInTurn } from "./types.js";

/** A word such as "nope" or 没有. */
const ONE_WORD = /^(?:[a-z]+|\p{sc=Han}{1,2})\P{L}*$/iu;

/** "No idea" and "no, both" begin like a no, so a no counts only where it is all that is said. */
function yesOrNo(text: string, acts: Acts): "yes" | "no" | null {
  if (doesAny(acts, ["yes", "yes_but"])) return "yes";
  const onlyNegates = beyondAssent(wordsOf(text)).every((word) => isA(word, "negation"));
  return acts.sure.has("no") && (onlyNegates || ONE_WORD.test(text.trim())) ? "no" : null;
}

export async function readLearned(turn: TurnContext, acts: Acts): Promise<LearnedInTurn> {
  const { agent, conversation, customer, progress, services } = turn;
  const messages = turn.messages.map(({ id, at, role, text }) => ({
    id,
    at,
    role,
    text,
    learn: true,
  }));
  const [message, another] = messages;
  if (!customer || !message) return { statements: [], doubt: null, stillHolds: null };
  const read = await services.memory.read(customer, { agent: agent.id, conversation, messages });
  const learned = { ...read, statements: await onlyTold(turn, read.statements, acts) };

  // An answer that itself takes something back has said which fact goes.
  const speaksForItself = learned.statements.some(
    ({ effect, replaces }) => effect === "retract" && replaces?.length,
  );
  if (progress.awaiting?.kind !== "fact" || another || speaksForItself) {
    return { ...learned, stillHolds: null };
  }
  const answer = { factId: progress.awaiting.factId, message, said: yesOrNo(message.text, acts) };
  const settled = await services.memory.settleDoubt(customer, answer);
  if (!settled) return { ...learned, stillHolds: null };
  // The answer was about the old fact, so it replaces nothing else.
  const added = learned.statements.filter(({ value, replaces }) => value && !replaces?.length);
  return { statements: [...added, ...settled.statements], doubt: null, stillHolds: settled.holds };
}

/** Whether the customer told something about themselves, beyond a wish or a mood. */
export function tellsFacts({ statements }: Learned): boolean {
  return statements.some(({ attribute }) => attribute !== "goal" && attribute !== "mood");
}

/** Whether all that was learned is someone else's occasion, which is the reason for many a request. */
export function onlyNamesOccasion({ statements }: Learned): boolean {
  return statements.every(
    ({ subject, attribute }) =>
      subject !== CUSTOMER && ["birthday", "event", "plan"].includes(attribute),
  );
}
