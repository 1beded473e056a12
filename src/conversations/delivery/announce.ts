import type { Customer, Tx } from "../../store/types.js";
import { deskNeedOf, raiseHandoff } from "../desk/handoffs.js";
import { readHold } from "../desk/holds.js";
import type { NewEvent } from "../log/log.js";
import type { ConversationRow } from "../log/tables.js";
import type { Parts } from "../parts.js";
import { contextOf, type Reply, type TurnContext } from "../turn/context.js";
import type { DialogState } from "../types.js";
import { agentOf, loadSituation, stateOf } from "./load.js";

/** For a job that has news for the customer, and so needs the agent's voice but no message. */
export async function contextOutsideTurn(
  parts: Parts,
  customer: Customer,
  conversation: ConversationRow,
  signal: AbortSignal,
): Promise<TurnContext> {
  const loaded = await loadSituation(parts, customer, conversation);
  return contextOf({ ...loaded, messages: [], signal, onDraft: undefined }, parts);
}

export async function changeState(
  tx: Tx,
  parts: Parts,
  customer: Customer,
  conversationId: string,
  change: (state: DialogState) => Partial<DialogState>,
): Promise<void> {
  const row = await parts.log.get(conversationId, tx);
  const before = stateOf(customer, agentOf(parts, row), row);
  const state = { ...before, ...change(before) };
  // The new revision restarts a turn under way, which would write the old state back.
  const changes = { state: customer.sealJson(state), revision: row.revision + 1 };
  await parts.log.append(tx, customer, row, [], changes);
}

/**
 * Speaks unasked, in the customer's current conversation, whose id it returns. While a person has
 * that, or during a crisis, the agent stays silent and leaves the news as a note.
 */
export async function announce(
  tx: Tx,
  parts: Parts,
  { agent }: TurnContext,
  customer: Customer,
  reply: Reply,
): Promise<string> {
  const { log, runtime, observers, memory } = parts;
  const { text, note, handoff, awaiting } = reply;
  const need = deskNeedOf(reply);
  const row = await log.currentOrNew(tx, customer, agent.id);
  const silent = row.operator !== null || (await readHold(tx, customer)) !== null;
  const raised =
    need && (await raiseHandoff(tx, runtime, customer, row.id, { ...need, intent: null }));
  const author = agent.name;
  const events: NewEvent[] = [{ type: silent ? "note" : "message", role: "agent", text, author }];
  if (note) events.push({ type: "note", role: "agent", text: note, author });
  if (raised && handoff)
    events.push({ type: "handoff", role: "system", text: "", reason: handoff.reason });
  const desk = need && { desk_since: row.desk_since ?? runtime.now() };
  const [said] = await log.append(tx, customer, row, events, desk);
  for (const observer of observers) if (raised) await observer.handoffRaised?.(tx, raised);
  if (silent || !said) return row.id;

  const messages = [{ id: said.id, at: said.at, role: "agent" as const, text, learn: false }];
  await memory.record(tx, customer, { agent: agent.id, conversation: row.id, messages });
  // A yes that follows is now to this message, and must not confirm an earlier question.
  await changeState(tx, parts, customer, row.id, () => ({ awaiting: awaiting ?? null }));
  return row.id;
}
