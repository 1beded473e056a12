import { requestIn } from "../../memory/index.js";
import { personaOf, type Stance, saysExit } from "../../persona/index.js";
import { estimateTokens } from "../../text/index.js";
import { NO_FLOW, readFlow } from "../flows/index.js";
import { hasTools } from "../tools/use-tools.js";
import type { Reading } from "../understand/index.js";
import { isCompanion, stanceOf } from "./character.js";
import type { Said, TurnContext } from "./context.js";
import { readCues } from "./cues.js";
import type { Signals } from "./decide.js";
import { readEscalation } from "./escalation.js";
import type { Explanation } from "./trace.js";

const TURNS_READ_WITH_MESSAGE = 6;
const PICK_TOKENS = 8;

export interface Heard extends Signals {
  strategy: Reading["emotion"]["strategy"];
  stance: Stance;
  /** The customer was asked to choose a scope, and wants the answer for each of these. */
  everyScope: string[];
}

/** Gathers what the message means: the classifiers' reading, and what its wording shows. */
export async function hear(
  turn: TurnContext,
  { settled, misread }: { settled: boolean; misread: boolean },
): Promise<Heard> {
  const { agent, state, text } = turn;
  const cues = readCues(text, agent.name);
  const escalation = readEscalation(text, agent.handoff);
  const exits = isCompanion(turn) && saysExit(text);
  const limit = personaOf(agent).limitIn(text) ?? null;
  const memoryRequest = turn.customer ? requestIn(text) : null;
  const leaves = exits || escalation.person !== null;
  const plain = cues.smallTalk !== null || leaves || state.awaiting?.kind === "flow";
  const reading = await turn.trace.stage(
    "understand",
    (meter) =>
      turn.understanding.read({
        text,
        history: withoutPicks(turn).slice(-TURNS_READ_WITH_MESSAGE),
        intents: agent.intents,
        previous: state.lastEmotion,
        language: turn.language,
        allowModel: !settled && !plain,
        meter,
        customerId: turn.customer?.id,
        signal: turn.signal,
      }),
    (result) => explain(result, text),
  );
  const intent = reading.intent?.name ?? null;
  const emotion = reading.emotion.name;
  const elsewhere = leaves || memoryRequest !== null || cues.asksIfAi;
  // One call may go to understanding a message, by either stage, and one to the reply.
  const allowModel = reading.source === "local";
  const flow = settled ? NO_FLOW : await readFlow(turn, { intent, cues, elsewhere, allowModel });
  return {
    agent,
    state,
    waitingFor: turn.waitingFor,
    intent,
    emotion,
    flow,
    exits,
    limit,
    hasTools: hasTools(turn),
    stance: stanceOf(turn, { intent, emotion, flow }),
    strategy: reading.emotion.strategy,
    cues,
    escalation,
    memoryRequest,
    email: reading.entities.find(({ type }) => type === "email")?.value ?? null,
    misread,
    ...questionAndScope(turn, reading.query, cues),
  };
}

/** The history without a bare "Lakeside", so that the question which it settled counts as the last. */
export function withoutPicks({ history, knowledge, agent }: TurnContext): Said[] {
  return history.filter(({ role, text }, index) => {
    const wasAsked = role === "customer" && /[?？]$/.test(history[index - 1]?.text ?? "");
    if (!wasAsked || estimateTokens(text) > PICK_TOKENS) return true;
    const { isQuestion, picks } = readCues(text, agent.name);
    return isQuestion || (picks === null && !knowledge.scopeIn(text));
  });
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
