import { NotFoundError } from "../../errors.js";
import type { Customer } from "../../store/types.js";
import { agentNamed } from "../delivery/receive.js";
import { endIdle } from "../ending/end-idle.js";
import { applyVerdict } from "../ending/outcome.js";
import { startAfresh } from "../ending/visits.js";
import type { FlowRun } from "../flows/types.js";
import type { Parts } from "../parts.js";
import { type RecordedStep, readRecording } from "../recording/recording.js";
import { storedStateOf } from "../state.js";
import type {
  ConversationEvent,
  ConversationOutcome,
  DialogState,
  Turn,
  Unstored,
} from "../types.js";
import { openEvent, WEB } from "./log.js";
import { type EventPage, followOnward, type PageQuery, readOnward } from "./onward.js";
import type { ConversationRow, EventRow } from "./tables.js";
import { openTurn } from "./turns.js";

const MESSAGES_READ = 50;

const isCustomers = ({ role }: EventRow): boolean => role === "customer";

export interface ConversationInfo {
  id: string;
  agent: string;
  customer: Customer;
  /** Null for the widget and the API. */
  channel: string | null;
  addressKey: string;
  /** It is the customer's latest with this agent, at this address. */
  current: boolean;
  /** The person who has it, if one does. */
  operator: string | null;
  lastOffset: number;
  startedAt: number;
  updatedAt: number;
  endedAt: number | null;
  outcome: ConversationOutcome | null;
  rating: number | null;
  /** The conversation that followed it. */
  continuedIn: string | null;
}

interface Listing {
  before?: string;
  limit?: number;
  /** Only those held at this address. */
  addressKey?: string;
}

/** Reads conversations, and marks where one ends. Whether a caller may is for the door to ask. */
export class History {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async get(conversationId: string): Promise<ConversationInfo> {
    const row = await this.#parts.log.get(conversationId);
    return infoOf(row, await this.#parts.customers.require(row.customer_id));
  }

  /** Newest first. */
  async of(
    customer: Customer,
    { before = "~", limit = 50, addressKey }: Listing = {},
  ): Promise<ConversationInfo[]> {
    const rows = await this.#parts.store.db
      .selectFrom("conversations")
      .selectAll()
      .where("customer_id", "=", customer.id)
      .where("id", "<", before)
      .$if(addressKey !== undefined, (query) => query.where("address_key", "=", addressKey ?? ""))
      .orderBy("id", "desc")
      .limit(limit)
      .execute();
    return rows.map((row) => infoOf(row, customer));
  }

  async current(
    customer: Customer,
    agent: string,
    place = WEB,
  ): Promise<ConversationInfo | undefined> {
    const { store, log } = this.#parts;
    const row = await log.findCurrent(store.db, customer, agent, place);
    return row && infoOf(row, customer);
  }

  /** The customer's latest conversation, begun now if there is none. It may have ended. */
  async open(customer: Customer, agentName?: string, place = WEB): Promise<ConversationInfo> {
    const { store, log } = this.#parts;
    const agent = agentNamed(this.#parts, agentName).id;
    const row =
      (await log.findCurrent(store.db, customer, agent, place)) ??
      (await store.write((tx) => log.currentOrNew(tx, customer, agent, place)));
    return infoOf(row, customer);
  }

  /** Operators' notes are among the events. */
  events({ customer, id }: ConversationInfo, after = 0, limit = 200): Promise<ConversationEvent[]> {
    return this.#parts.log.after(customer, id, after, limit);
  }

  /** What staff wrote between the customer's last two messages. */
  async operatorRepliesBeforeLastMessage(conversationId: string): Promise<ConversationEvent[]> {
    const { customer, lastOffset } = await this.get(conversationId);
    const rows = await this.#parts.log.lastMessages(conversationId, lastOffset, MESSAGES_READ);
    const before = rows.slice(0, Math.max(0, rows.findLastIndex(isCustomers)));
    return before
      .slice(before.findLastIndex(isCustomers) + 1)
      .filter(({ role }) => role === "operator")
      .map((row) => openEvent(customer, row));
  }

  follow(
    { customer, id }: ConversationInfo,
    after: number,
    signal: AbortSignal,
  ): AsyncGenerator<ConversationEvent | Unstored> {
    return this.#parts.followers.follow(customer, id, after, signal);
  }

  page({ customer, id }: ConversationInfo, query: PageQuery): Promise<EventPage> {
    return readOnward(this.#parts, customer, id, query);
  }

  /** As `follow`, but it goes on into the conversations that come after. */
  followOnward(
    { customer, id }: ConversationInfo,
    after: number,
    signal: AbortSignal,
  ): AsyncGenerator<ConversationEvent | Unstored> {
    return followOnward(this.#parts, customer, id, { after, signal });
  }

  async turn({ customer, id }: ConversationInfo, turnId: string): Promise<Turn> {
    const { db } = this.#parts.store;
    const row = await db
      .selectFrom("turns")
      .selectAll()
      .where("id", "=", turnId)
      .where("conversation_id", "=", id)
      .executeTakeFirst();
    if (!row) throw new NotFoundError("unknown_turn", `There is no turn "${turnId}".`);
    return openTurn(db, customer, row);
  }

  /** What the last turn left for the next. */
  async state({ customer, id }: ConversationInfo): Promise<Partial<DialogState>> {
    return storedStateOf(customer, await this.#parts.log.get(id));
  }

  recording({ customer, id }: ConversationInfo): Promise<RecordedStep[]> {
    return readRecording(this.#parts.store.db, customer, id);
  }

  /** The flows that are not over, the latest last. */
  async flows(conversation: ConversationInfo): Promise<FlowRun[]> {
    return (await this.state(conversation)).flows ?? [];
  }

  /** A thumbs up confirms that the matter is settled, and a thumbs down takes that back. */
  async vote(conversation: ConversationInfo, turnId: string, vote: 1 | -1): Promise<void> {
    const { store, log } = this.#parts;
    const { id, customer } = conversation;
    await this.turn(conversation, turnId);
    await store.write(async (tx) => {
      await tx.updateTable("turns").set({ vote }).where("id", "=", turnId).execute();
      await applyVerdict(tx, this.#parts, customer, await log.get(id, tx), vote > 0);
    });
  }

  /** Starts a new conversation. Long-term memory, a crisis and a wait for a person all carry over. */
  async clear(customer: Customer, agentName?: string, place = WEB): Promise<ConversationInfo> {
    const { store, log } = this.#parts;
    const agent = agentNamed(this.#parts, agentName).id;
    return store.write(async (tx) => {
      const old = await log.currentOrNew(tx, customer, agent, place);
      return infoOf(await startAfresh(tx, this.#parts, customer, old), customer);
    });
  }

  /** Ends the conversations that have gone quiet. A server does so every minute. */
  endIdle(): Promise<void> {
    return endIdle(this.#parts);
  }
}

function infoOf(row: ConversationRow, customer: Customer): ConversationInfo {
  return {
    id: row.id,
    agent: row.agent,
    customer,
    channel: row.channel,
    addressKey: row.address_key,
    current: row.current === 1,
    operator: row.operator,
    lastOffset: row.last_offset,
    startedAt: row.created_at,
    updatedAt: row.updated_at,
    endedAt: row.ended_at,
    outcome: row.outcome,
    rating: row.rating,
    continuedIn: row.next_id,
  };
}
