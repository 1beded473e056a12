import type { Customer, Profile } from "../../store/types.js";
import type { Identity } from "../actions/types.js";
import type { Said, Situation } from "../context.js";
import { openHandoffOf } from "../desk/handoffs.js";
import { readHold } from "../desk/holds.js";
import { usesProvedEmail } from "../guests/needs-proof.js";
import { openEvent } from "../log/log.js";
import type { ConversationRow, EventRow } from "../log/tables.js";
import { findAddress, openAddress } from "../messaging/addresses.js";
import type { Parts } from "../parts.js";
import { type Agent, agentSettings } from "../settings.js";
import { stateOf } from "../state.js";
import { type DialogState, isHandoffReason } from "../types.js";
import { sentFilesOf } from "./sent-files.js";

/** More than fit in a prompt's budget for recent turns. */
const HISTORY_READ = 60;

export type Loaded = Omit<Situation, "signal" | "onDraft" | "undertake" | "requireCurrent"> & {
  customer: Customer;
};

export async function loadSituation(
  parts: Parts,
  customer: Customer,
  conversation: ConversationRow,
): Promise<Loaded> {
  const { log, customers } = parts;
  const { db } = parts.store;
  const { id, last_offset, settled_offset } = conversation;
  const agent = agentOf(parts, conversation);
  const settingsVersion = parts.settingsVersion();
  const { channel } = conversation;
  const [rows, handoff, hold, profile, proved, address] = await Promise.all([
    log.lastMessages(id, last_offset, HISTORY_READ + last_offset - settled_offset),
    conversation.desk_since === null ? undefined : openHandoffOf(db, id),
    readHold(db, customer),
    customers.profile(customer),
    usesProvedEmail(agent) ? parts.emailCodes.provedBy(customer) : undefined,
    channel === null ? undefined : findAddress(db, conversation.address_key),
  ]);
  const isWaiting = (row: EventRow): boolean =>
    row.role === "customer" && row.position > settled_offset;
  const open = (row: EventRow) => openEvent(customer, row) as Said & { scope?: string };
  const messages = rows.filter(isWaiting).map(open);
  const before = rows.filter((row) => !isWaiting(row));
  const lastAsked = before.findLastIndex(({ role }) => role === "customer");
  const pageScope = messages.findLast(({ scope }) => scope)?.scope;
  const provedByChannel = address && openAddress(customer, address).provedEmail?.toLowerCase();
  const language = parts.channels.get(channel)?.language ?? agent.language;
  return {
    agent,
    settingsVersion,
    conversation: id,
    customer,
    identity: identityOf(customer, profile, proved ?? provedByChannel),
    channel: channel === null ? null : channelOf(parts, channel),
    customerName: profile.name ?? null,
    messages,
    history: before
      .filter((row) => !row.withheld)
      .map(open)
      .filter(({ text }) => text),
    lastExchange: lastAsked < 0 ? [] : before.slice(lastAsked).map((row) => row.id),
    files: sentFilesOf(parts, customer, id, rows),
    state: onPage(stateOf(customer, { language }, conversation), pageScope),
    taken: conversation.operator !== null,
    waitingFor: handoff && isHandoffReason(handoff.reason) ? handoff.reason : null,
    hold,
  };
}

function channelOf({ channels }: Parts, name: string): Loaded["channel"] {
  const { draft = false, adapter } = channels.get(name) ?? {};
  return { name, draft, hasOwnInbox: adapter?.handOver !== undefined };
}

/** A message that was accepted is answered even if its agent's file has gone since. */
export function agentOf({ agents }: Parts, { agent: id }: ConversationRow): Agent {
  return agents().get(id) ?? { ...agentSettings.parse({}), id };
}

/** The team's systems vouch for the address of a customer to whom they gave a role. */
function identityOf(customer: Customer, profile: Profile, proved: string | undefined): Identity {
  const role = profile.role ?? null;
  const email = proved ?? (role === null ? undefined : profile.email?.toLowerCase());
  return { id: customer.externalId, verified: role !== null, role, ...(email && { email }) };
}

function onPage(state: DialogState, pageScope: string | undefined): DialogState {
  const moved = pageScope !== undefined && pageScope !== state.pageScope;
  return moved ? { ...state, scope: pageScope, pageScope } : state;
}
