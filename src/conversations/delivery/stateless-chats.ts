// A client that keeps its own history sends no id, so a chat is known again by keyed hashes of its words.
import { createHmac } from "node:crypto";
import type { Customer, Tx } from "../../store/types.js";
import type { Parts } from "../parts.js";

const EARLIER_MESSAGES_TRACED = 200;
const LONGEST_ENDING = 40;

export interface ChatMessage {
  role: "customer" | "agent";
  text: string;
}

export interface Chat {
  agent: string;
  history: ChatMessage[];
  text: string;
}

function keyOf({ customers }: Parts, words: string): string {
  const secret = customers.secret("stateless-chats");
  return createHmac("sha256", secret).update(words).digest("base64url");
}

/** For each of the customer's messages, a key of all that they had written by then. */
export function messageKeys(parts: Parts, { agent, history, text }: Chat): string[] {
  const written = [...history.filter(({ role }) => role === "customer"), { text }];
  let key = agent;
  return written.map((message) => {
    key = keyOf(parts, `${key} ${message.text.trim()}`);
    return key;
  });
}

/**
 * A key for each ending of the chat that starts with a customer's message, the longest last. A
 * client that trims its history sends one of them next. The replies count, since two customers may
 * write the same words.
 */
function endingKeys(parts: Parts, agent: string, messages: ChatMessage[]): string[] {
  const latestFirst = messages.slice(-LONGEST_ENDING).reverse();
  let key = `ending ${agent}`;
  return latestFirst.flatMap(({ role, text }) => {
    key = keyOf(parts, `${key} ${role} ${text.trim()}`);
    return role === "customer" ? [key] : [];
  });
}

function quoteKey(parts: Parts, { agent, text }: Chat): string {
  return keyOf(parts, `quoted ${agent} ${text.trim()}`);
}

/** The anonymous customer who stands for this chat, if it is in the inbox. */
export async function customerOfChat(parts: Parts, chat: Chat): Promise<Customer | undefined> {
  const { db } = parts.store;
  const inInbox = db
    .selectFrom("conversations")
    .select("customer_id")
    .where("desk_since", "is not", null);
  const keptUnder = (key: string) =>
    db
      .selectFrom("chat_keys")
      .select("customer_id")
      .where("key", "=", key)
      .where("customer_id", "in", inInbox)
      .orderBy("at", "desc")
      .executeTakeFirst();
  const wroteOneOf = (keys: string[]) =>
    db
      .selectFrom("events")
      .select("customer_id")
      .where("customer_id", "in", inInbox)
      .where("sender_key", "in", keys)
      .orderBy("id", "desc")
      .executeTakeFirst();

  const earlier = messageKeys(parts, chat).slice(-EARLIER_MESSAGES_TRACED - 1, -1);
  const ending = endingKeys(parts, chat.agent, chat.history).at(-1);
  const continued = ending && ((await keptUnder(ending)) ?? (await wroteOneOf(earlier)));
  const found = continued || (await keptUnder(quoteKey(parts, chat)));
  return found && parts.customers.byId(found.customer_id);
}

/** Lets the chat's next request find its customer, however much of its start is left out. */
export async function rememberChat(parts: Parts, customer: Customer, chat: Chat, reply: string) {
  const exchange: ChatMessage[] = [
    { role: "customer", text: chat.text },
    { role: "agent", text: reply },
  ];
  const messages = [...chat.history, ...exchange].filter(({ text }) => text);
  await parts.store.write(async (tx) => {
    await tx.deleteFrom("chat_keys").where("key", "=", quoteKey(parts, chat)).execute();
    await keep(parts, tx, customer, endingKeys(parts, chat.agent, messages));
  });
}

/** A client may quote a message before it sends it. The message then joins the quote's handoff. */
export function rememberQuote(parts: Parts, customer: Customer, chat: Chat): Promise<void> {
  return parts.store.write((tx) => keep(parts, tx, customer, [quoteKey(parts, chat)]));
}

async function keep({ runtime }: Parts, tx: Tx, { id }: Customer, keys: string[]): Promise<void> {
  const rows = keys.map((key) => ({ customer_id: id, key, at: runtime.now() }));
  await tx.insertInto("chat_keys").values(rows).execute();
}
