import { personaOf } from "../../persona/index.js";
import { sentences } from "../../text/index.js";
import { type Acts, type Asked, readActs } from "../acts/index.js";
import type { TurnContext } from "../context.js";
import { openQuestionOf } from "../flows/index.js";
import type { Explanation } from "../trace.js";
import type { Awaiting } from "../types.js";
import { leavesYesStanding, mannerOf, mayBeYes } from "./manner.js";
import { pickIn, questionAndScope, withoutPicks } from "./scope.js";
import { readTeamWords } from "./team-words.js";
import type { Reading } from "./types.js";

const TURNS_READ_WITH_MESSAGE = 6;
/** Such a sentence puts a condition on the yes before it. */
const QUALIFIES = /^\W*(?:but|only|unless|if|as long as|provided|但|不过|只要|如果|前提)/i;

const ASKED: Record<Exclude<Awaiting["kind"], "flow">, Asked> = {
  scope: "choice",
  person: "offer",
  email: "value",
  address: "value",
  code: "value",
  calls: "confirmation",
  forget: "confirmation",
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
  const acts = await actsOf(turn, rest, asked);
  const wantsYes = asked === "confirmation" || asked === "offer";
  return {
    acts,
    intent: intent?.name ?? null,
    emotion: emotion.name,
    strategy: emotion.strategy,
    ...mannerOf(text, acts),
    mayBeYes: wantsYes && (mayBeYes(text, acts) || (await opensWithYes(turn, asked))),
    teamWords,
    limit: personaOf(agent).limitIn(text) ?? null,
    email: entities.find(({ type }) => type === "email")?.value ?? null,
    picks: pickIn(text),
    ...questionAndScope(turn, query),
    misread,
  };
}

function askedOf(turn: TurnContext): Asked {
  const { awaiting } = turn.progress;
  if (!awaiting) return "nothing";
  return awaiting.kind === "flow"
    ? (openQuestionOf(turn)?.asked ?? "nothing")
    : ASKED[awaiting.kind];
}

function actsOf({ history, services }: TurnContext, text: string, asked: Asked): Promise<Acts> {
  const lastSaid = history.findLast(({ role }) => role === "agent")?.text ?? "";
  const question = asked === "nothing" ? undefined : lastSaid.split("\n\n").at(-1);
  return readActs({ text, asked, question }, services.models.builtInEmbedder());
}

async function opensWithYes(turn: TurnContext, asked: Asked): Promise<boolean> {
  const [first, ...others] = sentences(turn.text);
  if (!first || others.length === 0 || others.some(({ text }) => QUALIFIES.test(text)))
    return false;
  if (!(await actsOf(turn, first.text, asked)).plainYes) return false;
  return leavesYesStanding(await actsOf(turn, turn.text.slice(first.end), "nothing"));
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
