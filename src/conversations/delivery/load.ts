import type { Customer } from "../../store/types.js";
import { openHandoffOf } from "../desk/handoffs.js";
import { readHold } from "../desk/holds.js";
import { openEvent } from "../log/log.js";
import type { ConversationRow, EventRow } from "../log/tables.js";
import type { Parts } from "../parts.js";
import { type Agent, agentSettings } from "../settings.js";
import { openingState, type Said, type Situation } from "../turn/context.js";
import type { DialogState } from "../types.js";

/** More than fit in a prompt's budget for recent turns. */
const HISTORY_READ = 60;

export type Loaded = Omit<Situation, "signal" | "onDraft"> & { customer: Customer };

export async function loadSituation(
  parts: Parts,
  customer: Customer,
  conversation: ConversationRow,
): Promise<Loaded> {
  const { log, customers } = parts;
  const { db } = parts.store;
  const { id, last_offset, settled_offset, revision } = conversation;
  const agent = agentOf(parts, conversation);
  const [rows, handoff, hold, profile] = await Promise.all([
    log.lastMessages(id, last_offset, HISTORY_READ + last_offset - settled_offset),
    conversation.desk_since === null ? undefined : openHandoffOf(db, id),
    readHold(db, customer),
    customers.profile(customer),
  ]);
  const isWaiting = (row: EventRow): boolean =>
    row.role === "customer" && row.position > settled_offset;
  const open = (row: EventRow) => openEvent(customer, row) as Said & { scope?: string };
  const messages = rows.filter(isWaiting).map(open);
  const pageScope = messages.findLast(({ scope }) => scope)?.scope;
  return {
    agent,
    conversation: id,
    customer,
    role: profile.role ?? null,
    revision,
    messages,
    history: rows.filter((row) => !isWaiting(row) && !row.withheld).map(open),
    state: onPage(stateOf(customer, agent, conversation), pageScope),
    taken: conversation.operator !== null,
    waitingFor: handoff && handoff.reason !== "request" ? handoff.reason : null,
    hold,
  };
}

/** A message that was accepted is answered even if its agent's file has gone since. */
export function agentOf({ agents }: Parts, { agent: id }: ConversationRow): Agent {
  return agents().get(id) ?? { ...agentSettings.parse({}), id };
}

export function stateOf(customer: Customer, agent: Agent, { state }: ConversationRow): DialogState {
  return { ...openingState(agent), ...(state && customer.openJson<Partial<DialogState>>(state)) };
}

function onPage(state: DialogState, pageScope: string | undefined): DialogState {
  const moved = pageScope !== undefined && pageScope !== state.pageScope;
  return moved ? { ...state, scope: pageScope, pageScope } : state;
}
