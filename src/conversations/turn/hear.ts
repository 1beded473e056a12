import { requestIn } from "../../memory/index.js";
import type { Reading } from "../understand/index.js";
import type { TurnContext } from "./context.js";
import { readCues } from "./cues.js";
import type { Signals } from "./decide.js";
import { readEscalation } from "./escalation.js";
import type { Explanation } from "./trace.js";

const TURNS_READ_WITH_MESSAGE = 6;

export interface Heard extends Signals {
  strategy: Reading["emotion"]["strategy"];
  /** The customer was asked to choose a scope, and wants the answer for each of these. */
  everyScope: string[];
}

/** Gathers what the message means: the classifiers' reading, and what its wording shows. */
export async function hear(
  turn: TurnContext,
  { allowModel, misread }: { allowModel: boolean; misread: boolean },
): Promise<Heard> {
  const { agent, state, text } = turn;
  const cues = readCues(text, agent.name);
  const escalation = readEscalation(text, agent.handoff);
  const plain = cues.smallTalk !== null || escalation.person !== null;
  const reading = await turn.trace.stage(
    "understand",
    (meter) =>
      turn.understanding.read({
        text,
        history: turn.history.slice(-TURNS_READ_WITH_MESSAGE),
        intents: agent.intents,
        previous: state.lastEmotion,
        language: turn.language,
        allowModel: allowModel && !plain,
        meter,
        customerId: turn.customer?.id,
        signal: turn.signal,
      }),
    (result) => explain(result, text),
  );
  return {
    agent,
    state,
    waitingFor: turn.waitingFor,
    intent: reading.intent?.name ?? null,
    emotion: reading.emotion.name,
    strategy: reading.emotion.strategy,
    cues,
    escalation,
    memoryRequest: turn.customer ? requestIn(text) : null,
    email: reading.entities.find(({ type }) => type === "email")?.value ?? null,
    misread,
    ...questionAndScope(turn, reading.query, cues),
  };
}

/** A bare "Lakeside" or "both", after the agent asked which, stands for the earlier question. */
function questionAndScope(
  { knowledge, state, text }: TurnContext,
  query: string,
  cues: Signals["cues"],
): Pick<Heard, "question" | "scope" | "everyScope"> {
  const named = knowledge.scopeIn(text) ?? knowledge.scopeIn(query);
  const asked = state.awaiting?.kind === "scope" ? state.awaiting : undefined;
  if (!asked || !cues.isFragment) {
    return { question: query, scope: named ?? state.scope, everyScope: [] };
  }
  const chosen =
    named ?? (typeof cues.picks === "number" ? asked.options.at(cues.picks) : undefined);
  if (chosen) return { question: asked.question, scope: chosen, everyScope: [] };
  if (cues.picks === "all")
    return { question: asked.question, scope: null, everyScope: asked.options };
  return { question: query, scope: state.scope, everyScope: [] };
}

function explain(reading: Reading, text: string): Explanation {
  const { intent, emotion, language, entities, query, source } = reading;
  const sure = (confidence: number): string => `(${confidence.toFixed(2)})`;
  return {
    decision: [
      intent ? `${intent.name} ${sure(intent.confidence)}` : "no intent",
      `${emotion.name} ${sure(emotion.confidence)}`,
      language,
      source,
    ].join(", "),
    evidence: [
      ...emotion.cues.map((cue) => `cue: ${cue}`),
      ...entities.map(({ type, value }) => `${type}: ${value}`),
      ...(query === text ? [] : [`read as: ${query}`]),
    ],
  };
}
