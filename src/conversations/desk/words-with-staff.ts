import { DAY_MS } from "../../durations.js";
import { openEvent } from "../log/log.js";
import type { Parts } from "../parts.js";
import type { ConversationEvent } from "../types.js";

const CLOSED_WITHIN_MS = DAY_MS;
const MOST_HANDOFFS = 200;
const MOST_EVENTS = 100;

export interface HandoffWords {
  isOpen: boolean;
  /** Whether each line of the text was said in that conversation. */
  holds(text: string): boolean;
  /** Whether the text ends as a reply in that conversation did. */
  isReply(text: string): boolean;
}

/** What was said in the latest conversations that were handed over for danger: one customer's, or all. */
export async function wordsWithStaff(
  { store, customers, runtime }: Pick<Parts, "store" | "customers" | "runtime">,
  externalId: string | undefined,
): Promise<HandoffWords[]> {
  const only = externalId === undefined ? undefined : await customers.find(externalId);
  if (externalId !== undefined && !only) return [];
  const lately = runtime.now() - CLOSED_WITHIN_MS;
  const handoffs = await store.db
    .selectFrom("handoffs")
    .selectAll()
    .where((eb) => eb.and({ reason: "safety_concern", customer_id: only?.id }))
    .where((eb) => eb("closed_at", "is", null).or("closed_at", ">", lately))
    .orderBy("id", "desc")
    .limit(MOST_HANDOFFS)
    .execute();

  const words: HandoffWords[] = [];
  for (const { customer_id, closed_at } of handoffs) {
    const customer = await customers.byId(customer_id);
    if (!customer) continue;
    const theirs = store.db.selectFrom("events").selectAll().where("customer_id", "=", customer.id);
    const rows = await theirs.orderBy("id", "desc").limit(MOST_EVENTS).execute();
    const events = rows.map((row) => openEvent(customer, row));
    const said = new Set(events.flatMap(linesShown));
    const replied = new Set(events.filter(({ role }) => role !== "customer").flatMap(linesShown));
    words.push({
      isOpen: closed_at === null,
      holds: (text) => linesOf(text).every((line) => said.has(line)),
      isReply: (text) => replied.has(linesOf(text).at(-1) ?? ""),
    });
  }
  return words;
}

function linesShown({ role, author, text }: ConversationEvent): string[] {
  return linesOf(role === "operator" ? `${author}: ${text}` : text);
}

function linesOf(text: string): string[] {
  return text.split("\n").flatMap((line) => line.trim() || []);
}
