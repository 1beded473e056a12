import { personaOf } from "../../persona/index.js";
import type { Customer, Tx } from "../../store/types.js";
import type { Said } from "../context.js";
import { History } from "../log/history.js";
import { WEB } from "../log/log.js";
import { turnOf } from "../log/turns.js";
import type { Parts } from "../parts.js";
import { sourcesOf } from "../reply/citations.js";
import { handoffOf, isGenerated, passagesOf } from "../reply/reply.js";
import { openingState } from "../state.js";
import { passGate } from "../turn/guard.js";
import type { TurnPlan } from "../turn/plan.js";
import { takeTurn } from "../turn/turn.js";
import type { CrisisHold, Turn } from "../types.js";
import { commitTurn } from "./commit.js";
import type { Loaded } from "./load.js";
import { agentNamed, checkedText, MAX_MESSAGE_LENGTH } from "./receive.js";
import {
  type Chat,
  type ChatMessage,
  customerOfChat,
  messageKeys,
  rememberChat,
  rememberQuote,
} from "./stateless-chats.js";

const HISTORY_READ = 20;

const NO_WAY_BACK = {
  text: "This came through the API with no customer's id. A reply here may never reach them.",
  needsPerson: false,
};

type Unowned = Omit<Loaded, "customer">;

export interface StatelessRequest {
  agent?: string | undefined;
  history: ChatMessage[];
  text: string;
  /** For words that a client quotes rather than sends: whether staff have them already. */
  quoted?: "new" | "with_staff";
  signal?: AbortSignal;
}

/**
 * A turn for a caller that keeps the history itself. Nothing is stored, unless the turn needs a
 * person: then the desk gets the message, under an anonymous customer who stands for that chat.
 */
export async function answerStateless(parts: Parts, request: StatelessRequest): Promise<Turn> {
  const { runtime } = parts;
  const agent = agentNamed(parts, request.agent);
  const at = runtime.now();
  const message: Said = { id: "", role: "customer", text: checkedText(request.text), at };
  const hasWrittenBefore = request.history.some(({ role }) => role === "customer");
  const situation = {
    agent,
    settingsVersion: parts.settingsVersion(),
    conversation: "",
    customer: null,
    identity: { id: "", verified: false, role: null },
    channel: null,
    customerName: null,
    lastExchange: [],
    files: { recentPhotos: [], behind: async () => [] },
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
  if (request.quoted === "with_staff") return unstoredTurn(parts, situation, plan);

  const chat = { agent: agent.id, history: request.history, text: message.text };
  const known = await customerOfChat(parts, chat);
  const { turn, customer } = handoffOf(plan.reply)
    ? await bringToDesk(parts, chat, known, situation, plan)
    : { turn: await unstoredTurn(parts, situation, plan), customer: known };
  if (!customer) return turn;
  if (request.quoted) await rememberQuote(parts, customer, chat);
  else await rememberChat(parts, customer, chat, await textShown(new History(parts), turn));
  return turn;
}

/** For a client that shows nothing but one text a turn. It cannot be pushed staff's replies. */
export async function textShown(history: History, turn: Turn): Promise<string> {
  const { conversation, notice, reply } = turn;
  const unseen = conversation ? await history.operatorRepliesBeforeLastMessage(conversation) : [];
  const byStaff = unseen.map(({ author, text }) => `${author}: ${text}`);
  return [notice, ...byStaff, reply].filter(Boolean).join("\n\n");
}

async function unstoredTurn(
  { runtime, knowledge }: Parts,
  { agent, settingsVersion }: Unowned,
  plan: TurnPlan,
): Promise<Turn> {
  const { reply, intent, emotion, notice, trace } = plan;
  const source = isGenerated(reply) ? "model" : "local";
  const cited = passagesOf(reply) ?? [];
  const sources = sourcesOf(cited, await knowledge.picturesBeside(cited));
  const said = { text: reply.text, sources };
  const row = { id: runtime.id("turn"), conversation_id: "", handoff_reason: null } as const;
  const decided = { outcome: reply.outcome, intent, emotion, notice, source } as const;
  const versions = { persona: personaOf(agent).version, settings_version: settingsVersion };
  return turnOf({ ...row, ...decided, ...versions }, said, trace);
}

/** A chat that has reached the desk before keeps its customer, and so has one handoff and one alert. */
async function bringToDesk(
  parts: Parts,
  chat: Chat,
  known: Customer | undefined,
  situation: Unowned,
  plan: TurnPlan,
): Promise<{ turn: Turn; customer: Customer }> {
  const { runtime, store, log, customers } = parts;
  const key = messageKeys(parts, chat).at(-1);
  const customer = known ?? (await customers.ensure(runtime.id("anonymous")));
  const notes = known ? plan.notes : [...plan.notes, NO_WAY_BACK];
  const { turn } = await store.write(async (tx) => {
    const begun = await log.currentOrNew(tx, customer, chat.agent, WEB);
    const senderKey = known && (await isStored(tx, known, key)) ? undefined : key;
    const event = { type: "message", role: "customer", text: chat.text, senderKey } as const;
    const messages = (await log.append(tx, customer, begun, [event])) as Said[];
    const stored = { ...situation, customer, conversation: begun.id, messages };
    return commitTurn(tx, parts, await log.get(begun.id, tx), stored, {
      ...plan,
      notes,
      withheld: true,
    });
  });
  return { turn, customer };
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
