import type { Selectable } from "kysely";
import type {
  ConversationOutcome,
  DeskReason,
  Emotion,
  EventType,
  HandoffReason,
  Outcome,
  Role,
} from "../types.js";

interface ConversationTable {
  id: string;
  customer_id: string;
  agent: string;
  /** The messaging channel's name. Null for the widget and the API. */
  channel: string | null;
  /** Tells a customer's conversations with one agent apart. Empty for their own on the web. */
  address_key: string;
  /** 1 for the conversation that the next message from there joins, else null. */
  current: 1 | null;
  last_offset: number;
  /** Every customer's message up to this offset has had its turn. */
  settled_offset: number;
  /** Rises with whatever makes a turn under way out of date. */
  revision: number;
  /** Names the one run that may deliver the next turn. */
  turn_token: string | null;
  /** When that run's lease ends. Null when no message is waiting. */
  turn_due: number | null;
  /** The customer is typing, so the turn is not delivered before this. */
  typing_until: number | null;
  /** The person who has the conversation. Null while the agent has it. */
  operator: string | null;
  /** Since when it has been in the inbox. Null when it is not. */
  desk_since: number | null;
  /** The gate's score came close. */
  watch: number;
  /** When the customer or an operator said that it was settled. Silence never sets it. */
  confirmed_at: number | null;
  reopened: number;
  /** When it was resolved, or last active before it went quiet. Null while it is open. */
  ended_at: number | null;
  outcome: ConversationOutcome | null;
  /** When to look whether it has gone quiet. Null once it has ended, and before its first message. */
  check_idle_at: number | null;
  /** The conversation that followed it at the same address. */
  next_id: string | null;
  /** `intent:NAME`, `flow:NAME` or `document:TITLE`. */
  topic: string | null;
  /** 1 once a person has replied, resolved it, or decided a request in it. */
  staff_helped: number;
  /** From a handoff to the first reply that a person gave after one. */
  staff_wait_ms: number | null;
  /** When the customer was asked for a rating. */
  surveyed_at: number | null;
  /** From 1 to 5. A comment is an event. */
  rating: number | null;
  state: Uint8Array | null;
  created_at: number;
  updated_at: number;
}

interface EventTable {
  conversation_id: string;
  position: number;
  id: string;
  customer_id: string;
  type: EventType;
  role: Role;
  at: number;
  /** A hash of the sender's own id for the message. */
  sender_key: string | null;
  /** The gate stopped it, so no chat model may see it, now or as history. */
  withheld: number;
  /** Null once forgotten. */
  body: Uint8Array | null;
}

interface TurnTable {
  id: string;
  conversation_id: string;
  customer_id: string;
  agent: string;
  /** The range of offsets whose customer's messages it answers. */
  first_offset: number;
  last_offset: number;
  reply_offset: number | null;
  outcome: Outcome;
  intent: string | null;
  emotion: Emotion;
  handoff_reason: HandoffReason | null;
  source: "model" | "local";
  notice: string | null;
  /** The persona's version. */
  persona: string;
  settings_version: number | null;
  /** The question as it was searched for, if it went unanswered. */
  unanswered: Uint8Array | null;
  trace: Uint8Array | null;
  vote: number | null;
  tokens: number;
  cost: number;
  /** From the last message's arrival to delivery. */
  ms: number;
  at: number;
}

interface HandoffTable {
  id: string;
  conversation_id: string;
  customer_id: string;
  reason: DeskReason;
  priority: number;
  intent: string | null;
  /** Where the customer asked to be written to. */
  email: Uint8Array | null;
  /** 1 for an address that release 0.1.0 took from a message without asking whose it was. */
  email_unconfirmed: number;
  opened_at: number;
  claimed_at: number | null;
  closed_at: number | null;
}

/** Something that was done for a customer: a tool's write, or a request that staff carried out. */
interface ActionTable {
  id: string;
  customer_id: string;
  conversation_id: string;
  name: string;
  amount: number | null;
  /** The amount's currency, where it is known. */
  unit: string | null;
  at: number;
}

declare module "../../store/types.js" {
  interface Tables {
    conversations: ConversationTable;
    events: EventTable;
    turns: TurnTable;
    handoffs: HandoffTable;
    actions: ActionTable;
    crisis_holds: { customer_id: string; classifier_only: number; replies: number };
    /** Keyed hashes by which a chat with no customer's id is known again. */
    chat_keys: { customer_id: string; key: string; at: number };
    presence: { operator: string; until: number };
  }
}

export type ConversationRow = Selectable<ConversationTable>;
export type EventRow = Selectable<EventTable>;
export type TurnRow = Selectable<TurnTable>;
export type HandoffRow = Selectable<HandoffTable>;
