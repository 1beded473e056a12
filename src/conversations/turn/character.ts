import type { Fact } from "../../memory/types.js";
import { beginsSitting, personaOf, reminderIsDue, type Stance } from "../../persona/index.js";
import { type FlowReading, openRun, runsOf } from "../flows/index.js";
import type { Emotion } from "../types.js";
import type { Reply, TurnContext } from "./context.js";
import type { PhraseName } from "./phrases.js";

export function isCompanion({ agent }: Pick<TurnContext, "agent">): boolean {
  return agent.persona.profile === "companion";
}

/** The persona in the mode that this turn calls for. */
export function stanceOf(
  turn: TurnContext,
  { intent, emotion, flow }: { intent: string | null; emotion: Emotion; flow: FlowReading },
): Stance {
  const started = flow.commands.find((command) => command.kind === "start");
  const underWay = started?.flow ?? openRun(runsOf(turn))?.flow ?? null;
  const idle = turn.waitingFor ? "waiting" : "open";
  const persona = personaOf(turn.agent);
  const state = underWay ? "flow" : idle;
  const stance = persona.stanceIn({ state, flow: underWay, intent, emotion, role: turn.role });
  turn.trace.note("persona", { decision: `${stance.mode}, version ${persona.version}` });
  return stance;
}

/** From here on, whatever checks the brand's rules checks the persona's too. */
export function underRulesOf(stance: Stance, turn: TurnContext): TurnContext {
  const { settings, rules } = turn.brand();
  return { ...turn, brand: () => ({ settings, rules: stance.rules(rules) }) };
}

/** The notice that this is an AI. A companion gives it at each sitting, and then on a timer. */
export function noticeFor(turn: TurnContext, reply: Reply): string | null {
  const { state, runtime, phrases } = turn;
  if (reply.outcome === "silent") return null;
  if (state.noticeAt === null) return phrases.say("aiNotice");
  if (!isCompanion(turn)) return null;
  if (beginsSitting(runtime.now(), state.lastTurnAt)) return phrases.say("aiNotice");
  return reminderIsDue(runtime.now() - state.noticeAt, turn.role)
    ? phrases.say("aiReminder")
    : null;
}

/** The latest event that the customer spoke of, which a companion asks after once, next time. */
export async function eventToAskAfter(turn: TurnContext): Promise<Fact | null> {
  const { customer, memory, runtime, state, agent } = turn;
  const recalls = customer && isCompanion(turn) && agent.memory.recallTokens > 0;
  if (!recalls || !beginsSitting(runtime.now(), state.lastTurnAt)) return null;
  const events = (await memory.list(customer)).filter(({ category }) => category === "event");
  const [latest] = events.sort((a, b) => b.at - a.at);
  const isDue = latest && latest.id !== state.askedAfter && beginsSitting(runtime.now(), latest.at);
  return isDue ? latest : null;
}

/** How a companion with no chat model answers: it validates, and asks. */
export function listeningPhrase({ history }: TurnContext, emotion: Emotion): PhraseName {
  if (emotion === "happy") return "listenGlad";
  const inTurn = ["listen", "listenMore", "listenAgain"] as const;
  const replies = history.filter(({ role }) => role === "agent").length;
  return inTurn[replies % inTurn.length] ?? "listen";
}
