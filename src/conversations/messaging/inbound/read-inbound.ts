import type { Customer, Tx } from "../../../store/types.js";
import type { Delivery } from "../../delivery/delivery.js";
import {
  appendMessage,
  MAX_MESSAGE_LENGTH,
  type Received,
  withFiles,
} from "../../delivery/receive.js";
import type { Desk } from "../../desk/desk.js";
import { conversationToJoin } from "../../ending/visits.js";
import type { ConversationRow } from "../../log/tables.js";
import type { Parts } from "../../parts.js";
import { typedRating } from "../../ratings/answers.js";
import type { Ratings } from "../../ratings/ratings.js";
import { storedStateOf } from "../../state.js";
import type { InboundRow } from "../tables.js";
import { fetchFiles } from "./fetch-files.js";
import { READ_JOB, type StoredArrival } from "./store-inbound.js";

const LONGEST_ORIGINAL = 100_000;

type Message = Extract<StoredArrival, { kind: "message" }>;

type Content = Awaited<ReturnType<typeof withFiles>>;

interface Reader extends Parts {
  delivery: Delivery;
  staff: Desk;
  ratings: Ratings;
}

/** Moves what waits at an address into its conversation, oldest first, and has it answered. */
export function defineReadJob(parts: Reader): void {
  parts.jobs.define<{ address: string }>({
    name: READ_JOB,
    concurrency: 64,
    maxAttempts: 20,
    async run({ address }) {
      const waiting = parts.store.db
        .selectFrom("inbound")
        .selectAll()
        .where("address_key", "=", address)
        .orderBy("at")
        .orderBy("id")
        .limit(1);
      let last: Received | undefined;
      for (
        let row = await waiting.executeTakeFirst();
        row;
        row = await waiting.executeTakeFirst()
      ) {
        last = (await read(parts, row)) ?? last;
      }
      if (last) await parts.delivery.answer(last);
    },
  });
}

async function read(parts: Reader, row: InboundRow): Promise<Received | undefined> {
  const { store, log, customers, staff, ratings } = parts;
  const customer = await customers.require(row.customer_id);
  const arrival = customer.openJson<StoredArrival>(row.body);
  const content = await contentOf(parts, customer, row.channel, arrival);
  const mayBeRating = arrival.kind === "message" && (await mayTakeAsRating(parts, arrival));
  return store.write(async (tx) => {
    const taken = tx.deleteFrom("inbound").where("id", "=", row.id).returning("id");
    if (!(await taken.executeTakeFirst())) return undefined;
    const place = { channel: row.channel, address_key: row.address_key };
    const current = await log.currentOrNew(tx, customer, arrival.agent, place);
    if (arrival.kind === "staff") {
      const operator = staffName(row.channel, arrival.operator);
      await staff.mirror(tx, customer, current, { ...arrival, operator });
      return undefined;
    }
    if (mayBeRating && (await ratings.takeAnswer(tx, customer, current, arrival))) return undefined;
    // A button or a reaction belongs to the conversation that it was given in, however long ago.
    const conversation =
      arrival.choice || arrival.other === "reaction"
        ? current
        : await conversationToJoin(tx, parts, customer, arrival.agent, place);
    const action = ownerChange(conversation, row.channel, arrival);
    const operator = staffName(row.channel);
    if (action) await staff.mirror(tx, customer, conversation, { action, operator });
    return addMessage(tx, parts, customer, await log.get(conversation.id, tx), arrival, content);
  });
}

/** A rating gets no turn, so one whose signature tells of danger stays a message. */
async function mayTakeAsRating({ safety }: Parts, message: Message): Promise<boolean> {
  const { text, signature, other, files } = message;
  if (other || files.length > 0) return false;
  if (!signature || !typedRating(text)) return true;
  const { kind } = await safety.gate({ text: signature });
  return kind !== "crisis" && kind !== "emergency";
}

/** The words that a turn reads, and the files, which are fetched before any transaction begins. */
async function contentOf(
  parts: Parts,
  customer: Customer,
  channel: string,
  arrival: StoredArrival,
): Promise<Content> {
  if (arrival.kind === "staff" || isWordless(arrival)) return { text: "" };
  const words = arrival.text.trim().slice(0, MAX_MESSAGE_LENGTH);
  // An edited caption comes with its picture again.
  const files = arrival.other === "edit" ? [] : await fetchFiles(parts, channel, arrival.files);
  return withFiles(parts, customer, words, files);
}

function isWordless({ other }: Message): boolean {
  return other === "sticker" || other === "opening" || other === "unsupported";
}

/** Marks a person who works in the service's own inbox, and not in ours. */
function staffName(channel: string, name = "Staff"): string {
  return `${name} (${channel})`;
}

/** Each message says who has the conversation there, so that a lost event does no harm. */
function ownerChange(
  { operator, updated_at }: ConversationRow,
  channel: string,
  { withStaff, at }: Message,
): "took" | "handed_back" | undefined {
  if (operator === null) return withStaff ? "took" : undefined;
  const isWithTheirStaff = operator.endsWith(staffName(channel, ""));
  return withStaff === false && isWithTheirStaff && at > updated_at ? "handed_back" : undefined;
}

async function addMessage(
  tx: Tx,
  parts: Parts,
  customer: Customer,
  conversation: ConversationRow,
  arrival: Message,
  content: Content,
): Promise<Received | undefined> {
  const { text, original, other, choice, scope } = arrival;
  // It gets no turn, so a thumb is never a yes, and an open question's buttons still work.
  const isAside = other === "reaction" || (other === "sticker" && isAsking(customer, conversation));
  if (isAside) return addReaction(tx, parts, customer, conversation, text);
  const whole = (original ?? text).trim().slice(0, LONGEST_ORIGINAL);
  const isCut = !content.text.startsWith(whole);
  const cut = isCut && { original: whole, leftOut: leftOutOf(arrival) };
  const message = { ...content, scope, other, ...cut };
  const received = await appendMessage(tx, parts, customer, conversation, { ...message, choice });
  // Staff should see that the customer pressed a stale button.
  return received ?? addReaction(tx, parts, customer, conversation, text);
}

/** Quoted history is not among it: the gate has read that before, and it may be our own text. */
function leftOutOf(message: Message): string {
  const { text, signature = "" } = message;
  const unread = text.trim().slice(isWordless(message) ? 0 : MAX_MESSAGE_LENGTH);
  return `${signature}\n${unread}`.trim().slice(0, LONGEST_ORIGINAL);
}

function isAsking(customer: Customer, conversation: ConversationRow): boolean {
  return Boolean(storedStateOf(customer, conversation).awaiting);
}

async function addReaction(
  tx: Tx,
  { log }: Parts,
  customer: Customer,
  conversation: ConversationRow,
  text: string,
): Promise<undefined> {
  const shown = text.trim().slice(0, MAX_MESSAGE_LENGTH);
  const reaction = { type: "reaction", role: "customer", text: shown } as const;
  // It does not make an old visit a live one.
  const { updated_at } = conversation;
  if (shown) await log.append(tx, customer, conversation, [reaction], { updated_at });
  return undefined;
}
