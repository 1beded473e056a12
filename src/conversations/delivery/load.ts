import type { Customer, Db } from "../../store/types.js";
import { openHandoffOf } from "../desk/handoffs.js";
import { readHold } from "../desk/holds.js";
import { type ConversationLog, openEvent } from "../log/log.js";
import type { ConversationRow, EventRow } from "../log/tables.js";
import type { Agent } from "../settings.js";
import { openingState, type Said, type Situation } from "../turn/context.js";
import type { DialogState } from "../types.js";

/** More than fit in a prompt's budget for recent turns. */
const HISTORY_READ = 60;

export type Loaded = Omit<Situation, "signal" | "onDraft"> & { customer: Customer };

export async function loadSituation(
  { db, log }: { db: Db; log: ConversationLog },
  customer: Customer,
  agent: Agent,
  conversation: ConversationRow,
): Promise<Loaded> {
  const { id, last_offset, settled_offset } = conversation;
  const [rows, handoff, hold] = await Promise.all([
    log.lastMessages(id, last_offset, HISTORY_READ + last_offset - settled_offset),
    conversation.desk_since === null ? undefined : openHandoffOf(db, id),
    readHold(db, customer),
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
    messages,
    history: rows.filter((row) => !isWaiting(row) && !row.withheld).map(open),
    state: onPage(stateOf(customer, agent, conversation), pageScope),
    taken: conversation.operator !== null,
    waitingFor: handoff?.reason ?? null,
    hold,
  };
}

function stateOf(customer: Customer, agent: Agent, { state }: ConversationRow): DialogState {
  return { ...openingState(agent), ...(state && customer.openJson<Partial<DialogState>>(state)) };
}

function onPage(state: DialogState, pageScope: string | undefined): DialogState {
  const moved = pageScope !== undefined && pageScope !== state.pageScope;
  return moved ? { ...state, scope: pageScope, pageScope } : state;
}
