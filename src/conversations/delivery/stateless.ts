import { personaOf } from "../../persona/index.js";
import type { Said } from "../context.js";
import { turnOf } from "../log/turns.js";
import type { Parts } from "../parts.js";
import { sourcesOf } from "../reply/citations.js";
import { handoffOf, isGenerated, passagesOf } from "../reply/reply.js";
import { openingState } from "../state.js";
import { passGate } from "../turn/guard.js";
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
    identity: { id: "", verified: false, role: null },
    customerName: null,
    lastExchange: [],
    messages: [message],
    ...(await gatedHistory(parts, request.history, at)),
    state: openingState(agent),
    taken: false,
    waitingFor: null,
  };
  const signal = request.signal ?? new AbortController().signal;
  const refuse = () => Promise.reject(new Error("With no customer, nothing can be undertaken."));
  const acting = { undertake: refuse, requireCurrent: refuse };
  const plan = await takeTurn({ ...situation, signal, onDraft: undefined, ...acting }, parts);
  const { reply } = plan;
  if (!handoffOf(reply)) {
    const { intent, emotion, notice, trace } = plan;
    const source = isGenerated(reply) ? "model" : "local";
    const said = { text: reply.text, sources: sourcesOf(passagesOf(reply) ?? []) };
    const row = { id: runtime.id("turn"), conversation_id: "", handoff_reason: null } as const;
    const decided = { outcome: reply.outcome, intent, emotion, notice, source } as const;
    return turnOf({ ...row, ...decided, persona: personaOf(agent).version }, said, trace);
  }

  const customer = await customers.ensure(runtime.id("anonymous"));
  const { turn } = await store.write(async (tx) => {
    const begun = await log.currentOrNew(tx, customer, agent.id);
    const event = { type: "message", role: "customer", text: message.text } as const;
    const messages = (await log.append(tx, customer, begun, [event])) as Said[];
    const stored = { ...situation, customer, conversation: begun.id, messages };
    return commitTurn(tx, parts, await log.get(begun.id, tx), stored, { ...plan, withheld: true });
  });
  return turn;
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
    const said = { id: String(index), role, text: whole.slice(0, MAX_MESSAGE_LENGTH), at };
    const passed: Awaited<ReturnType<typeof passGate>> | undefined =
      role === "customer" ? await passGate(safety, { messages: [said], history, hold }) : undefined;
    if (passed) hold = passed.hold && { ...passed.hold, replies: index };
    const isStopped = passed?.gate.kind === "crisis" || safety.filterWords(said.text).blocked;
    if (!isStopped) history.push(said);
  }
  return { history, hold };
}
