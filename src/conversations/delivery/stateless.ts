import { createHmac } from "node:crypto";
import { personaOf } from "../../persona/index.js";
import type { Customer, Tx } from "../../store/types.js";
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
const EARLIER_MESSAGES_TRACED = 200;

const NO_WAY_BACK = {
  text: "This came through the API with no customer's id. A reply here may never reach them.",
  needsPerson: false,
};

export interface StatelessRequest {
  agent?: string | undefined;
  history: { role: "customer" | "agent"; text: string }[];
  text: string;
  signal?: AbortSignal;
}

/**
 * A turn for a caller that keeps the history itself. Nothing is stored, unless the turn needs a
 * person: then the desk gets the message, under an anonymous customer who stands for that chat.
 */
export async function answerStateless(parts: Parts, request: StatelessRequest): Promise<Turn> {
  const { runtime, store, log, customers } = parts;
  const agent = agentNamed(parts, request.agent);
  const at = runtime.now();
  const message: Said = { id: "", role: "customer", text: checkedText(request.text), at };
  const hasWrittenBefore = request.history.some(({ role }) => role === "customer");
  const situation = {
    agent,
    conversation: "",
    customer: null,
    identity: { id: "", verified: false, role: null },
    customerName: null,
    lastExchange: [],
    messages: [message],
    ...(await gatedHistory(parts, request.history, at)),
    state: { ...openingState(agent), noticeAt: hasWrittenBefore ? at : null },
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

  const keys = chatKeys(parts, agent.id, request);
  const known = await customerOfChat(parts, keys.slice(0, -1));
  const customer = known ?? (await customers.ensure(runtime.id("anonymous")));
  const notes = known ? plan.notes : [...plan.notes, NO_WAY_BACK];
  const { turn } = await store.write(async (tx) => {
    const begun = await log.currentOrNew(tx, customer, agent.id);
    const senderKey = known && (await isStored(tx, known, keys.at(-1))) ? undefined : keys.at(-1);
    const event = { type: "message", role: "customer", text: message.text, senderKey } as const;
    const messages = (await log.append(tx, customer, begun, [event])) as Said[];
    const stored = { ...situation, customer, conversation: begun.id, messages };
    return commitTurn(tx, parts, await log.get(begun.id, tx), stored, {
      ...plan,
      notes,
      withheld: true,
    });
  });
  return turn;
}

/** For each of the customer's messages, a keyed hash of all that they had written by then. */
function chatKeys({ customers }: Parts, agent: string, { history, text }: StatelessRequest) {
  const written = [...history.filter(({ role }) => role === "customer"), { text }];
  const secret = customers.secret("stateless-chats");
  let key = agent;
  return written.map((message) => {
    key = createHmac("sha256", secret).update(`${key} ${message.text.trim()}`).digest("base64url");
    return key;
  });
}

/** Finds a chat that has reached the desk before, so that it has one handoff and one alert. */
async function customerOfChat({ store, customers }: Parts, earlierKeys: string[]) {
  if (earlierKeys.length === 0) return undefined;
  const inInbox = store.db.selectFrom("conversations").where("desk_since", "is not", null);
  const event = await store.db
    .selectFrom("events")
    .select("customer_id")
    .where("customer_id", "in", inInbox.select("customer_id"))
    .where("sender_key", "in", earlierKeys.slice(-EARLIER_MESSAGES_TRACED))
    .orderBy("id", "desc")
    .executeTakeFirst();
  return event && customers.byId(event.customer_id);
}

/** A client that regenerates a reply sends the same chat again. */
async function isStored(tx: Tx, { id }: Customer, key = ""): Promise<boolean> {
  const same = tx.selectFrom("events").select("id").where("customer_id", "=", id);
  return (await same.where("sender_key", "=", key).executeTakeFirst()) !== undefined;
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
