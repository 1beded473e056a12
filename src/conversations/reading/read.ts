import { personaOf } from "../../persona/index.js";
import { type Act, type Acts, type Asked, type Message, readActs } from "../acts/index.js";
import type { TurnContext } from "../context.js";
import { onlyGivesValues, openQuestionOf } from "../flows/index.js";
import type { Explanation } from "../trace.js";
import type { Awaiting } from "../types.js";
import { readLearned } from "./learned.js";
import { mayBeYes } from "./may-be-yes.js";
import { kindOfMessage } from "./message-kind.js";
import { pickIn } from "./picks.js";
import { actsOfPress, mayAnswerQuestion, pressIn } from "./pressed.js";
import { type Asks, questionsIn } from "./questions.js";
import { whatIsSought, withoutPicks } from "./scope.js";
import { readTeamWords } from "./team-words.js";
import type { Question, Reading } from "./types.js";

const ASKED: Record<Exclude<Awaiting["kind"], "flow">, Asked> = {
  scope: "choice",
  person: "offer",
  email: "value",
  own_email: "confirmation",
  address: "value",
  code: "value",
  file: "nothing",
  calls: "confirmation",
  forget: "confirmation",
  fact: "confirmation",
};

const ASIDES: Act[] = ["wants_person", "legal", "closes", "exits"];

/** The one reading of the customer's messages. It calls no chat model. */
export function read(turn: TurnContext, misread: boolean): Promise<Reading> {
  return turn.trace.stage(
    "understand",
    () => readMessages(turn, misread),
    (reading) => explain(reading, turn.text),
  );
}

async function readMessages(turn: TurnContext, misread: boolean): Promise<Reading> {
  const { agent, services, state, text } = turn;
  const { rest, ...teamWords } = readTeamWords(text, agent.handoff);
  const { intent, emotion, entities } = await services.understanding.read({
    text,
    intents: agent.intents,
    previous: state.lastEmotion,
    language: turn.language,
  });
  const asked = askedOf(turn);
  const lastSaid = turn.history.findLast(({ role }) => role === "agent")?.text ?? "";
  const question = asked === "nothing" ? undefined : lastSaid.split("\n\n").at(-1);
  const pressed = pressIn(turn);
  const found = await actsOf(turn, { text: rest, asked, question });
  const questions = await questionsOf(turn, found, asked);
  const sought = whatIsSought(turn, questions);
  const isPick = sought.questions !== questions;
  const acts = isPick || onlyGivesValues(turn) ? asAnswer(found, asked) : found;
  const wantsYes = asked === "confirmation" || asked === "offer";
  const mayAskAside = asked === "nothing" || asked === "offer";
  const asksInPart = isPick || (mayAskAside && questions.some(({ asks }) => asks));
  return {
    acts,
    intent: intent?.name ?? null,
    emotion: emotion.name,
    isOutspoken: emotion.cues.length > 0,
    strategy: emotion.strategy,
    ...kindOfMessage(text, acts),
    mayBeYes: wantsYes && mayAnswerQuestion(turn) && mayBeYes(text, question ?? "", acts),
    teamWords,
    limit: personaOf(agent).limitIn(text) ?? null,
    email: entities.find(({ type }) => type === "email")?.value ?? null,
    picks: typeof pressed === "number" ? pressed : pickIn(text),
    ...sought,
    ...(asksInPart && { smallTalk: null, isQuestion: true, onlyTells: false }),
    misread,
    learned: await readLearned(turn, acts),
  };
}

async function actsOf(turn: TurnContext, message: Message): Promise<Acts> {
  const pressed = pressIn(turn);
  if (pressed !== undefined) return actsOfPress(pressed);
  const acts = await readActs(message, turn.services.models.builtInEmbedder());
  return mayAnswerQuestion(turn) ? acts : { ...acts, plainYes: false };
}

/** "One more person" and "the latter" answer the agent's question, whatever else they sound like. */
function asAnswer(acts: Acts, asked: Asked): Acts {
  // A bare "May 6" is the value that was asked for, and no correction of the one before.
  const asides: Act[] = asked === "value" ? [...ASIDES, "corrects"] : ASIDES;
  const kept = (all: ReadonlySet<Act>) => new Set([...all].filter((act) => !asides.includes(act)));
  return { ...acts, sure: kept(acts.sure), unsure: kept(acts.unsure) };
}

function questionsOf(
  { history, services, text }: TurnContext,
  ofWhole: Acts,
  asked: Asked,
): Promise<Question[]> {
  const embedder = services.models.builtInEmbedder();
  async function asks(clause: string): Promise<Asks> {
    const isWhole = clause === text.trim();
    const acts = isWhole ? ofWhole : await readActs({ text: clause, asked: "nothing" }, embedder);
    if (kindOfMessage(clause, acts).isQuestion) return "surely";
    return acts.unsure.has("asks") || acts.sure.size === 0 ? "perhaps" : "no";
  }
  return questionsIn(text, withoutPicks(history, services.knowledge), asks, asked === "value");
}

function askedOf(turn: TurnContext): Asked {
  const { awaiting } = turn.progress;
  if (!awaiting) return "nothing";
  return awaiting.kind === "flow"
    ? (openQuestionOf(turn)?.asked ?? "nothing")
    : ASKED[awaiting.kind];
}

function explain({ acts, intent, emotion, question }: Reading, text: string): Explanation {
  return {
    decision: [intent ?? "no intent", emotion, ...acts.sure].join(", "),
    decided: {
      code: "reading",
      acts: [...acts.sure],
      perhaps: [...acts.unsure],
      plainYes: acts.plainYes,
    },
    quotes: question === text ? [] : [question],
    evidence: [
      ...(acts.plainYes ? ["a plain yes"] : []),
      ...[...acts.unsure].map((act) => `perhaps: ${act}`),
      ...(question === text ? [] : [`searched as: ${question}`]),
    ],
  };
}
