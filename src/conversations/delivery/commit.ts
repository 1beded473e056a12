import { addUsage, NO_USAGE } from "../../models/index.js";
import { countReferral, personaOf } from "../../persona/index.js";
import type { Tx } from "../../store/types.js";
import { countAction } from "../actions/taken.js";
import { isCompanion } from "../context.js";
import { announce } from "../desk/announcements.js";
import { changeOpenHandoff, deskNeedOf, raiseHandoff } from "../desk/handoffs.js";
import { writeHold } from "../desk/holds.js";
import { standingAfter } from "../ending/after-turn.js";
import { topicAfter } from "../insights/topic.js";
import type { NewEvent } from "../log/log.js";
import { insertTurn } from "../log/queries.js";
import type { ConversationRow, HandoffRow, TurnRow } from "../log/tables.js";
import { turnOf } from "../log/turns.js";
import type { Parts } from "../parts.js";
import { saveToolResults } from "../recording/tool-results.js";
import { sourcesOf } from "../reply/citations.js";
import { awaitingOf, handoffOf, isGenerated, passagesOf, unansweredOf } from "../reply/reply.js";
import { fileRequests } from "../requests/file.js";
import { withoutForgotten } from "../state.js";
import type { TurnPlan } from "../turn/plan.js";
import { type ConversationEvent, isHandoffReason, type Source, type Turn } from "../types.js";
import type { Loaded } from "./load.js";
import { choicesOf } from "./presses.js";

export interface Committed {
  turn: Turn;
  /** To be called once the transaction has committed. */
  afterwards(): Promise<void>;
}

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
): Promise<Committed> {
  const { customer } = situation;
  const { runtime } = parts;
  const id = runtime.id("turn");
  // A turn is found by its last offset, which news that follows a silent turn would share with it.
  const isListed = conversation.last_offset > conversation.settled_offset;
  const { state, afterwards } = await forget(tx, situation, plan);
  const raised = await updateDesk(tx, parts, situation, plan);
  if (raised && isHandoffReason(raised.reason)) {
    await announce(tx, parts, conversation, { type: "handoff.raised", reason: raised.reason });
  }
  const cited = passagesOf(plan.reply) ?? [];
  const sources = sourcesOf(cited, await parts.knowledge.picturesBeside(cited));
  const events = await parts.log.append(
    tx,
    customer,
    conversation,
    eventsOf(isListed ? id : undefined, situation, plan, sources, raised),
    {
      ...conversationAfter(runtime.now(), conversation, situation, { ...plan, state }),
      topic: topicAfter(conversation.topic, situation.agent, plan),
    },
  );
  await fileRequests(tx, parts, situation, plan.notes, events);
  await countActions(tx, situation, plan, runtime.now());
  await parts.outbox.addReply(tx, conversation, events);
  const lastOffset = conversation.last_offset + events.length;
  if (raised) await parts.outbox.addHandoff(tx, conversation, lastOffset);
  if (plan.reply.outcome === "crisis" && isCompanion(situation)) {
    const first = situation.hold === null;
    await countReferral(tx, { agent: conversation.agent, at: runtime.now(), first });
  }
  const reply = events.find(({ type }) => type === "message");
  if (!plan.forgetting) await keepOrWithhold(tx, parts, situation, plan, reply);
  const row = turnRow(id, runtime.now(), conversation, situation, plan, reply);
  if (isListed) await insertTurn(tx, row);
  if (!plan.forgetting) {
    const turn = { conversation_id: conversation.id, turn_id: id, at: row.at };
    await saveToolResults(tx, customer, turn, {
      calls: plan.recorded,
      email: situation.identity.email,
    });
  }
  return { turn: turnOf(row, reply, plan.trace), afterwards };
}

/** The agent's notes go with the messages that they repeat. Those that staff wrote stay. */
async function forget(tx: Tx, { customer }: Loaded, { forgetting, state }: TurnPlan) {
  if (!forgetting) return { state, afterwards: async () => {} };
  const { plan, everything, talk } = forgetting;
  const messages = tx
    .selectFrom("events")
    .select("id")
    .where("customer_id", "=", customer.id)
    .where("type", "in", ["message", "rating"])
    .where("body", "is not", null);
  const also = everything ? (await messages.execute()).map(({ id }) => id) : talk;
  return {
    state: withoutForgotten(state, [...plan.messageIds, ...also]),
    afterwards: await plan.apply(tx, also),
  };
}

async function updateDesk(
  tx: Tx,
  { runtime, observers }: Parts,
  { customer, conversation, hold }: Loaded,
  plan: TurnPlan,
): Promise<HandoffRow | undefined> {
  const { email } = plan;
  const need = deskNeedOf(plan.reply, plan.notes);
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
  turn: string | undefined,
  { agent }: Loaded,
  { reply, notice, notes, withheld, state }: TurnPlan,
  sources: Source[],
  raised: HandoffRow | undefined,
): NewEvent[] {
  const events: NewEvent[] = [];
  if (notice) events.push({ type: "notice", role: "system", text: notice });
  if (reply.text) {
    const author = agent.name;
    events.push({
      type: "message",
      role: "agent",
      text: reply.text,
      author,
      sources,
      ...(state.offered && { choices: choicesOf(state.offered) }),
      turn,
      withheld,
    });
  }
  for (const { text, suggested } of notes)
    events.push({ type: "note", role: "agent", text, suggested, author: agent.name });
  const reason = handoffOf(reply)?.reason;
  if (raised && reason) events.push({ type: "handoff", role: "system", text: "", reason });
  return events;
}

function conversationAfter(
  now: number,
  before: ConversationRow,
  { customer }: Loaded,
  plan: TurnPlan,
): Partial<ConversationRow> {
  const { reply, state, watch, notes } = plan;
  return {
    settled_offset: before.last_offset,
    turn_token: null,
    turn_due: null,
    typing_until: null,
    state: customer.sealJson(state),
    ...(watch && { watch: 1 }),
    ...((watch || deskNeedOf(reply, notes)) && { desk_since: before.desk_since ?? now }),
    ...standingAfter(now, before, plan),
  };
}

/** Filing a request is a call too, but it counts only once staff have carried it out. */
async function countActions(
  tx: Tx,
  { customer, conversation }: Loaded,
  plan: TurnPlan,
  at: number,
) {
  const filed = plan.notes.map(({ files }) => files?.action.id);
  for (const action of plan.actions.filter(({ id }) => !filed.includes(id))) {
    await countAction(tx, customer, { conversation, at }, action);
  }
}

async function keepOrWithhold(
  tx: Tx,
  { memory }: Parts,
  { customer, agent, conversation, messages }: Loaded,
  plan: TurnPlan,
  reply: ConversationEvent | undefined,
): Promise<void> {
  const ids = messages.map(({ id }) => id);
  if (plan.withheld) {
    if (ids.length === 0) return;
    await tx
      .updateTable("events")
      .set({ withheld: 1 })
      .where("conversation_id", "=", conversation)
      .where("id", "in", ids)
      .execute();
    return;
  }
  // A request to forget names the very thing that must not be learnt.
  const teaches = awaitingOf(plan.reply)?.kind !== "forget";
  const said = messages
    .filter(({ text }) => text)
    .map(({ id, at, role, text }) => ({ id, at, role, text, learn: teaches }));
  if (reply) {
    // A quoted document or a fixed phrase holds no promise of the agent's own.
    const learn = teaches && isGenerated(plan.reply);
    said.push({ id: reply.id, at: reply.at, role: "agent", text: reply.text, learn });
  }
  const { learned } = plan;
  await memory.record(tx, customer, { agent: agent.id, conversation, messages: said, learned });
}

function turnRow(
  id: string,
  now: number,
  conversation: ConversationRow,
  { customer, agent, messages, settingsVersion }: Loaded,
  { reply, trace, ...plan }: TurnPlan,
  replyEvent: ConversationEvent | undefined,
): TurnRow {
  const unanswered = unansweredOf(plan.drafted ?? reply);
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
    handoff_reason: handoffOf(reply)?.reason ?? null,
    source: isGenerated(reply) ? "model" : "local",
    notice: plan.notice,
    persona: personaOf(agent).version,
    settings_version: settingsVersion,
    unanswered: unanswered ? customer.sealJson(unanswered) : null,
    trace: plan.forgetting ? null : customer.sealJson(trace),
    vote: null,
    tokens: usage.inputTokens + usage.outputTokens,
    cost: usage.cost,
    ms: now - (messages.at(-1)?.at ?? now),
    at: now,
  };
}
