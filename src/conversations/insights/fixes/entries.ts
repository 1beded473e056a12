import { ConflictError, NotFoundError } from "../../../errors.js";
import type { ConversationInfo } from "../../log/history.js";
import { openEvent } from "../../log/log.js";
import type { FixParts } from "./parts.js";
import { detailHider } from "./personal-details.js";

const EVENTS_READ = 30;

/** Nothing is stored: a person reads it, mends it, and pins it. */
export interface EntryDraft {
  question: string;
  answer: string;
  /** The unanswered turn that it settles, if there is one. */
  fixes: string[];
}

export async function draftEntry(
  parts: FixParts,
  { id, customer }: ConversationInfo,
  offset: number,
): Promise<EntryDraft> {
  const { store } = parts;
  const [reply, ...before] = await store.db
    .selectFrom("events")
    .selectAll()
    .where("conversation_id", "=", id)
    .where("type", "=", "message")
    .where("position", "<=", offset)
    .orderBy("position", "desc")
    .limit(EVENTS_READ)
    .execute();
  if (reply?.position !== offset || reply.role !== "operator" || !reply.body) {
    throw new NotFoundError("unknown_reply", `There is no operator's reply at offset ${offset}.`);
  }
  if (reply.withheld) {
    throw new ConflictError(
      "private_reply",
      "A reply to someone in danger cannot become an entry.",
    );
  }

  // The last message is often just the request for a person, so an unanswered question comes first.
  const answeredUpTo = before.find(({ role }) => role === "operator")?.position ?? 0;
  const missed = await store.db
    .selectFrom("turns")
    .select(["id", "unanswered"])
    .where("conversation_id", "=", id)
    .where("unanswered", "is not", null)
    .where("last_offset", ">", answeredUpTo)
    .where("last_offset", "<", offset)
    .orderBy("last_offset", "desc")
    .executeTakeFirst();
  const last = before.find(({ role, withheld }) => role === "customer" && !withheld);
  const asked = missed?.unanswered
    ? customer.openJson<string>(missed.unanswered)
    : last && openEvent(customer, last).text;

  const hide = await detailHider(parts, customer);
  return {
    question: await hide(asked ?? ""),
    answer: await hide(openEvent(customer, reply).text),
    fixes: missed ? [missed.id] : [],
  };
}
