import { MINUTE_MS } from "../../durations.js";
import type { Customer, Db } from "../../store/types.js";
import { isCompanion } from "../context.js";
import { agentOf } from "../delivery/load.js";
import { readHold } from "../desk/holds.js";
import type { ConversationRow } from "../log/tables.js";
import { UNFINISHED } from "../messaging/tables.js";
import type { Parts } from "../parts.js";
import { stateOf } from "../state.js";

/** A customer may have gone to look for what the agent asked them. */
const OPEN_QUESTION_MS = 6 * 60 * MINUTE_MS;
const COMPANION_MS = 24 * 60 * MINUTE_MS;

/** How long a conversation that was called settled stays open for an afterthought. */
export const AFTER_CONFIRMATION_MS = 5 * MINUTE_MS;

/** The pause that ends a conversation on its channel, at the least. */
export function channelIdleMs({ desk, channels }: Parts, { channel }: ConversationRow): number {
  const { web, messaging, email } = desk().idleMinutes;
  if (channel === null) return Math.round(web * MINUTE_MS);
  return Math.round((channels.get(channel)?.type === "email" ? email : messaging) * MINUTE_MS);
}

/** The pause that ends this conversation. Undefined while anything in it waits. */
export async function idleMsOf(
  db: Db,
  parts: Parts,
  customer: Customer,
  conversation: ConversationRow,
): Promise<number | undefined> {
  // An open request keeps its conversation in the inbox too.
  if (conversation.desk_since !== null || conversation.turn_due !== null) return undefined;
  const agent = agentOf(parts, conversation);
  const { flows, requests, due, awaiting } = stateOf(customer, agent, conversation);
  const hasCallUnderWay = requests.length + due.length > 0 || flows.some((run) => run.waiting);
  // One that was cleared or merged away gets no more turns: its calls go on in the current one.
  if (conversation.current && (hasCallUnderWay || (await readHold(db, customer)))) return undefined;
  if (await hasQueuedReply(db, conversation)) return undefined;
  return Math.max(
    channelIdleMs(parts, conversation),
    awaiting ? OPEN_QUESTION_MS : 0,
    isCompanion({ agent }) ? COMPANION_MS : 0,
  );
}

async function hasQueuedReply(db: Db, { id }: ConversationRow): Promise<boolean> {
  const queued = db
    .selectFrom("outbox")
    .select("id")
    .where((eb) => eb.and({ conversation_id: id, kind: "message" }))
    .where("state", "in", UNFINISHED);
  return (await queued.executeTakeFirst()) !== undefined;
}
