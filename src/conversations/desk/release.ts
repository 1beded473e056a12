import type { Customer, Tx } from "../../store/types.js";
import { RECOVER_JOB } from "../delivery/delivery.js";
import { end } from "../ending/outcome.js";
import { openEvent } from "../log/log.js";
import { eventsOf } from "../log/queries.js";
import type { ConversationRow } from "../log/tables.js";
import type { Parts } from "../parts.js";
import { askForRating } from "../ratings/survey.js";
import type { ConversationEvent } from "../types.js";
import { closeHandoff } from "./leave-inbox.js";

const EVENTS_LOOKED_BACK = 100;

/** Gives a conversation back to the agent. An open request keeps it in the inbox, and open. */
export async function release(
  tx: Tx,
  parts: Parts,
  customer: Customer,
  conversation: ConversationRow,
  { type, operator }: { type: "handed_back" | "resolved"; operator: string },
): Promise<void> {
  const { log, runtime } = parts;
  const { id, state, revision, desk_since, outcome } = conversation;
  const now = runtime.now();
  // A second click, or one of many at once, must not take the credit from the agent.
  if (desk_since === null && outcome?.startsWith("resolved")) return;
  const stays = await closeHandoff(tx, parts, customer, id);
  const calmed = state && {
    ...customer.openJson<object>(state),
    misses: 0,
    angryTurns: 0,
    awaiting: null,
    drafted: null,
  };
  const answering =
    type === "handed_back" && (await answerWhatWaits(tx, parts, customer, conversation));
  await log.append(
    tx,
    customer,
    conversation,
    [{ type, role: "system", text: "", author: operator }],
    {
      operator: null,
      desk_since: stays ? (desk_since ?? now) : null,
      watch: 0,
      revision: revision + 1,
      state: calmed && customer.sealJson(calmed),
      ...answering,
      ...(type === "resolved" && { confirmed_at: now, staff_helped: 1 }),
    },
  );
  if (type !== "resolved" || stays) return;
  const ended = await end(tx, parts, customer, await log.get(id, tx), conversation.ended_at ?? now);
  if (conversation.ended_at === null) await askForRating(tx, parts, customer, ended);
}

/** The changes that give the agent a turn for what the customer wrote, and nobody replied to. */
async function answerWhatWaits(
  tx: Tx,
  { runtime, jobs }: Parts,
  customer: Customer,
  { id, operator, settled_offset }: ConversationRow,
): Promise<Partial<ConversationRow>> {
  if (operator === null) return {};
  const rows = await eventsOf(tx, id)
    .orderBy("position", "desc")
    .limit(EVENTS_LOOKED_BACK)
    .execute();
  // What the gate kept from models stays kept from them, so nothing before it is taken up either.
  const dealtWith = rows.findIndex((row) => row.withheld || closesAsking(openEvent(customer, row)));
  const first = rows
    .slice(0, dealtWith < 0 ? undefined : dealtWith)
    .findLast(({ type, role, body }) => type === "message" && role === "customer" && body);
  if (!first) return {};
  await jobs.enqueue(tx, RECOVER_JOB, {});
  return {
    settled_offset: Math.min(settled_offset, first.position - 1),
    turn_token: runtime.id("run"),
    turn_due: runtime.now(),
  };
}

/** News of a request answers nothing that the customer has asked meanwhile. */
function closesAsking({ type, role, suggested, request }: ConversationEvent): boolean {
  if (type === "message") return role !== "customer" && !request;
  return suggested === true || type === "handed_back" || type === "resolved";
}
