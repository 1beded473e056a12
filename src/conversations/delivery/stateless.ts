import { personaOf } from "../../persona/index.js";
import { turnOf } from "../log/turns.js";
import type { Parts } from "../parts.js";
import { sourcesOf } from "../turn/citations.js";
import { openingState, type Said } from "../turn/context.js";
import { takesItBack } from "../turn/guard.js";
import { takeTurn } from "../turn/turn.js";
import type { CrisisHold, Turn } from "../types.js";
import { commitTurn } from "./commit.js";
import { agentNamed, checkedText, MAX_MESSAGE_LENGTH } from "./receive.js";

const HISTORY_READ = 20;

export interface StatelessRequest {
  agent?: string | undefined;
  history: { role: "customer" | "agent"; text: string }[];
  text: string;
  signal?: AbortSignal;
}

/**
 * A turn for a caller that keeps the history itself. Nothing is stored, unless the turn needs a
 * person: then the desk gets the message, under a customer id that is never used again.
 */
export async function answerStateless(parts: Parts, request: StatelessRequest): Promise<Turn> {
  const { runtime, store, log, customers } = parts;
  const agent = agentNamed(parts, request.agent);
  const at = runtime.now();
  const message: Said = { id: "", role: "customer", text: checkedText(request.text), at };
  const situation = {
    agent,
    conversation: "",
    customer: null,
    role: null,
    revision: 0,
    messages: [message],
    ...(await gatedHistory(parts, request.history, at)),
    state: openingState(agent),
    taken: false,
    waitingFor: null,
  };
  const signal = request.signal ?? new AbortController().signal;
  const plan = await takeTurn({ ...situation, signal, onDraft: undefined }, parts);
  const { reply } = plan;
  if (!reply.handoff) {
    const { intent, emotion, notice, trace } = plan;
    const source = reply.generated ? "model" : "local";
    const said = { text: reply.text, sources: sourcesOf(reply.passages ?? []) };
    const row = { id: runtime.id("turn"), conversation_id: "", handoff_reason: null } as const;
    const decided = { outcome: reply.outcome, intent, emotion, notice, source } as const;
    return turnOf({ ...row, ...decided, persona: personaOf(agent).version }, said, trace);
  }

  const customer = await customers.ensure(runtime.id("anonymous"));
  return store.write(async (tx) => {
    const begun = await log.currentOrNew(tx, customer, agent.id);
    const event = { type: "message", role: "customer", text: message.text } as const;
    const messages = (await log.append(tx, customer, begun, [event])) as Said[];
    const stored = { ...situation, customer, conversation: begun.id, messages };
    return commitTurn(tx, parts, await log.get(begun.id, tx), stored, { ...plan, withheld: true });
  });
}

/** The caller's history has not been through the gate, so a crisis in it must not reach a model. */
async function gatedHistory(
  { safety }: Parts,
  given: StatelessRequest["history"],
  at: number,
): Promise<{ history: Said[]; hold: CrisisHold | null }> {
  const history: Said[] = [];
  let hold = null as CrisisHold | null;
  for (const [index, { role, text: whole }] of given.slice(-HISTORY_READ).entries()) {
    const text = whole.slice(0, MAX_MESSAGE_LENGTH);
    const gate = role === "customer" ? await safety.gate({ text }) : undefined;
    const ruleFired = gate?.by === "rule" || gate?.by === "both";
    const classifierOnly: boolean = !ruleFired && (hold?.classifierOnly ?? true);
    if (gate && hold && classifierOnly && (await takesItBack({ safety, text }))) hold = null;
    else if (gate?.kind === "crisis") hold = { classifierOnly, replies: index };
    else if (!safety.filterWords(text).blocked) history.push({ id: String(index), role, text, at });
  }
  return { history, hold };
}
