import { addUsage, NO_USAGE } from "../../models/index.js";
import { countReferral, personaOf } from "../../persona/index.js";
import type { Tx } from "../../store/types.js";
import { changeOpenHandoff, deskNeedOf, raiseHandoff } from "../desk/handoffs.js";
import { writeHold } from "../desk/holds.js";
import { blankEvents } from "../log/customer-hooks.js";
import type { NewEvent } from "../log/log.js";
import { insertTurn } from "../log/queries.js";
import type { ConversationRow, HandoffRow, TurnRow } from "../log/tables.js";
import { turnOf } from "../log/turns.js";
import type { Parts } from "../parts.js";
import { isCompanion } from "../turn/character.js";
import { sourcesOf } from "../turn/citations.js";
import type { TurnPlan } from "../turn/turn.js";
import type { ConversationEvent, Turn } from "../types.js";
import { type Loaded, stateOf } from "./load.js";

/**
 * Stores a turn whole: reply, state, handoff, trace and memory. The caller has verified, in the
 * same transaction, that the turn still holds its lease and that nothing has happened since.
 */
export async function commitTurn(
  tx: Tx,
  parts: Parts,
  conversation: ConversationRow,
  situation: Loaded,
  plan: TurnPlan,
): Promise<Turn> {
  const { customer } = situation;
  const id = parts.runtime.id("turn");
  const raised = await updateDesk(tx, parts, situation, plan);
  const events = await parts.log.append(
    tx,
    customer,
    conversation,
    eventsOf(id, situation, plan, raised),
    conversationAfter(parts.runtime.now(), conversation, situation, plan),
  );
  if (plan.reply.outcome === "crisis" && isCompanion(situation)) {
    const first = situation.hold === null;
    await countReferral(tx, { agent: conversation.agent, at: parts.runtime.now(), first });
  }
  const reply = events.find(({ type }) => type === "message");
  await keepOrWithhold(tx, parts, situation, plan, reply);
  const row = turnRow(id, parts.runtime.now(), conversation, situation, plan, reply);
  await insertTurn(tx, row);
  return turnOf(row, reply, plan.trace);
}

async function updateDesk(
  tx: Tx,
  { runtime, observers }: Parts,
  { customer, conversation, hold }: Loaded,
  plan: TurnPlan,
): Promise<HandoffRow | undefined> {
  const { email } = plan.reply;
  const need = deskNeedOf(plan.reply);
  if (plan.hold !== hold) await writeHold(tx, customer, plan.hold);
  if (email) await changeOpenHandoff(tx, conversation, { email: customer.sealJson(email) });
  if (!need) return undefined;
  const request = { ...need, intent: plan.intent };
  const raised = await raiseHandoff(tx, runtime, customer, conversation, request);
  if (!raised) return undefined;
  for (const observer of observers) await observer.handoffRaised?.(tx, raised);
  return raised;
}

function eventsOf(
  turn: string,
  { agent }: Loaded,
  { reply, notice, withheld }: TurnPlan,
  raised: HandoffRow | undefined,
): NewEvent[] {
  const events: NewEvent[] = [];
  if (notice) events.push({ type: "notice", role: "system", text: notice });
  if (reply.text) {
    const sources = sourcesOf(reply.passages ?? []);
    const author = agent.name;
    events.push({
      type: "message",
      role: "agent",
      text: reply.text,
      author,
      sources,
      turn,
      withheld,
    });
  }
  if (reply.note)
    events.push({ type: "note", role: "agent", text: reply.note, author: agent.name });
  if (raised && reply.handoff)
    events.push({ type: "handoff", role: "system", text: "", reason: reply.handoff.reason });
  return events;
}

function conversationAfter(
  now: number,
  before: ConversationRow,
  { customer, agent }: Loaded,
  { reply, state, watch }: TurnPlan,
): Partial<ConversationRow> {
  const asksAgain = reply.outcome !== "answered" || reply.passages !== undefined;
  // Forgetting has changed the stored flows since this turn read them.
  const { flows } = reply.forgets ? stateOf(customer, agent, before) : state;
  const reopens = before.confirmed_at !== null && asksAgain;
  return {
    settled_offset: before.last_offset,
    turn_token: null,
    turn_due: null,
    typing_until: null,
    state: customer.sealJson({ ...state, flows }),
    ...(watch && { watch: 1 }),
    ...((watch || deskNeedOf(reply)) && { desk_since: before.desk_since ?? now }),
    ...(reopens && { confirmed_at: null, reopened: before.reopened + 1 }),
    ...(reply.confirmed && before.desk_since === null && { confirmed_at: now }),
  };
}

async function keepOrWithhold(
  tx: Tx,
  { memory }: Parts,
  { customer, agent, conversation, messages }: Loaded,
  plan: TurnPlan,
  reply: ConversationEvent | undefined,
): Promise<void> {
  const ids = messages.map(({ id }) => id);
  if (plan.reply.forgets) {
    return blankEvents(tx, customer, plan.reply.forgets === "everything" ? "all" : ids, reply?.id);
  }
  if (plan.withheld) {
    await tx
      .updateTable("events")
      .set({ withheld: 1 })
      .where("conversation_id", "=", conversation)
      .where("id", "in", ids)
      .execute();
    return;
  }
  const said = messages.map(({ id, at, role, text }) => ({ id, at, role, text, learn: true }));
  if (reply) {
    // A quoted document or a fixed phrase holds no promise of the agent's own.
    const learn = plan.reply.generated === true;
    said.push({ id: reply.id, at: reply.at, role: "agent", text: reply.text, learn });
  }
  await memory.record(tx, customer, { agent: agent.id, conversation, messages: said });
}

function turnRow(
  id: string,
  now: number,
  conversation: ConversationRow,
  { customer, agent, messages }: Loaded,
  { reply, trace, ...plan }: TurnPlan,
  replyEvent: ConversationEvent | undefined,
): TurnRow {
  const usage = trace.flatMap((step) => step.usage ?? []).reduce(addUsage, NO_USAGE);
  return {
    id,
    conversation_id: conversation.id,
    customer_id: customer.id,
    agent: conversation.agent,
    first_offset: conversation.settled_offset + 1,
    last_offset: conversation.last_offset,
    reply_offset: replyEvent?.offset ?? null,
    outcome: reply.outcome,
    intent: plan.intent,
    emotion: plan.emotion,
    handoff_reason: reply.handoff?.reason ?? null,
    source: reply.generated ? "model" : "local",
    notice: plan.notice,
    persona: personaOf(agent).version,
    unanswered: reply.unanswered ? customer.sealJson(reply.unanswered) : null,
    trace: reply.forgets ? null : customer.sealJson(trace),
    vote: null,
    tokens: usage.inputTokens + usage.outputTokens,
    cost: usage.cost,
    ms: now - (messages.at(-1)?.at ?? now),
    at: now,
  };
}
