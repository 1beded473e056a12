import { ConflictError } from "../../errors.js";
import type { Customer, Tx } from "../../store/types.js";
import type { Parts } from "../parts.js";

/**
 * Writes to a customer who has not just written, in their latest conversation on a messaging channel.
 * It is no takeover: the agent answers whatever they write back.
 */
export async function reachOut(
  tx: Tx,
  { channels, log, outbox, memory }: Parts,
  customer: Customer,
  { text, author }: { text: string; author: string },
): Promise<{ channel: string; conversation: string }> {
  const theirs = await tx
    .selectFrom("conversations")
    .selectAll()
    .where((eb) => eb.and({ customer_id: customer.id, current: 1 as const }))
    .orderBy("updated_at", "desc")
    .execute();
  const conversation = theirs.find(({ channel }) => channels.get(channel));
  if (!conversation?.channel) {
    const problem = "This customer has never written on a messaging channel that is set up.";
    throw new ConflictError("customer_unreachable", problem, {
      fix: "Export the note, and send it yourself.",
    });
  }
  const hold = tx.selectFrom("crisis_holds").select("customer_id");
  if (await hold.where("customer_id", "=", customer.id).executeTakeFirst()) {
    throw new ConflictError("customer_in_crisis", "This customer may be in crisis.", {
      fix: "Write to them from the inbox.",
    });
  }
  const message = { type: "message", role: "operator", text, author } as const;
  const events = await log.append(tx, customer, conversation, [message]);
  await outbox.addReply(tx, conversation, events);
  await memory.record(tx, customer, {
    agent: conversation.agent,
    conversation: conversation.id,
    messages: events.map(({ id, at }) => ({ id, at, role: "operator", text, learn: false })),
  });
  return { channel: conversation.channel, conversation: conversation.id };
}
