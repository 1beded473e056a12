import { personaOf } from "../../persona/index.js";
import { type Asked, readActs } from "../acts/index.js";
import type { TurnContext } from "../context.js";
import { openQuestionOf } from "../flows/index.js";
import type { Explanation } from "../trace.js";
import type { Awaiting } from "../types.js";
import { readLearned } from "./learned.js";
import { mannerOf } from "./manner.js";
import { mayBeYes } from "./may-be-yes.js";
import { pickIn, questionAndScope, withoutPicks } from "./scope.js";
import { readTeamWords } from "./team-words.js";
import type { Reading } from "./types.js";

const TURNS_READ_WITH_MESSAGE = 6;

const ASKED: Record<Exclude<Awaiting["kind"], "flow">, Asked> = {
  scope: "choice",
  person: "offer",
  email: "value",
  own_email: "confirmation",
  address: "value",
  code: "value",
  calls: "confirmation",
  forget: "confirmation",
  fact: "confirmation",
};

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
  const { intent, emotion, entities, query } = await services.understanding.read({
    text,
    history: withoutPicks(turn.history, services.knowledge).slice(-TURNS_READ_WITH_MESSAGE),
    intents: agent.intents,
    previous: state.lastEmotion,
    language: turn.language,
  });
  const asked = askedOf(turn);
  const lastSaid = turn.history.findLast(({ role }) => role === "agent")?.text ?? "";
  const question = asked === "nothing" ? undefined : lastSaid.split("\n\n").at(-1);
  const acts = await readActs({ text: rest, asked, question }, services.models.builtInEmbedder());
  const wantsYes = asked === "confirmation" || asked === "offer";
  return {
    acts,
    intent: intent?.name ?? null,
    emotion: emotion.name,
    isOutspoken: emotion.cues.length > 0,
    strategy: emotion.strategy,
    ...mannerOf(text, acts),
    mayBeYes: wantsYes && mayBeYes(text, question ?? "", acts),
    teamWords,
    limit: personaOf(agent).limitIn(text) ?? null,
    email: entities.find(({ type }) => type === "email")?.value ?? null,
    picks: pickIn(text),
    ...questionAndScope(turn, query),
    misread,
    learned: await readLearned(turn, acts),
  };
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
    evidence: [
      ...(acts.plainYes ? ["a plain yes"] : []),
      ...[...acts.unsure].map((act) => `perhaps: ${act}`),
      ...(question === text ? [] : [`searched as: ${question}`]),
    ],
  };
}
