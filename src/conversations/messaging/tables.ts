import type { Selectable } from "kysely";

/** Which customer a sender is. A merge moves the row, so the sender keeps reaching them. */
interface IdentityTable {
  /** A keyed hash of the channel and the sender's id. */
  key: string;
  customer_id: string;
  channel: string;
  /** The sender's id, sealed. */
  sender: Uint8Array;
}

interface AddressTable {
  /** A keyed hash of the channel, the address and the sender. */
  key: string;
  customer_id: string;
  channel: string;
  /** A sealed `KnownAddress`. */
  address: Uint8Array;
  /** When the customer last wrote, which opens the reply window. 0 once the service has closed it. */
  heard_at: number;
  /** Pieces sent since then. */
  pieces_sent: number;
  /** 1 once the template has gone out since then. */
  invited: number;
}

/** What has been acknowledged to a service, and is not yet in a conversation. */
interface InboundTable {
  id: string;
  customer_id: string;
  channel: string;
  address_key: string;
  at: number;
  body: Uint8Array;
}

/**
 * `waiting`: the reply window is closed. `doubted`: an attempt's outcome is being found out.
 * `interrupted`: the same, after a crash in mid-send. `unknown`: it could not be found out.
 * `withdrawn`: the message or its address was forgotten first.
 */
export type OutboxState =
  | "queued"
  | "sending"
  | "doubted"
  | "interrupted"
  | "waiting"
  | "sent"
  | "failed"
  | "unknown"
  | "withdrawn";

/** It points to events and copies no words, so forgetting a message also stops it. */
interface OutboxTable {
  id: string;
  customer_id: string;
  conversation_id: string;
  channel: string;
  /** Rows with the same key go out in order. For mail to a left address, the handoff's id. */
  address_key: string;
  /** An `aside`, such as a survey, is dropped where a message would wait or call for staff. */
  kind: "message" | "handoff" | "aside" | "handed_back" | "resolved";
  /** A notice goes out with the reply that follows it, so this may be one before `position`. */
  first_position: number;
  position: number;
  state: OutboxState;
  next_piece: number;
  /** Rises when a piece that the service took must go again, so that it gets a new key. */
  round: number;
  /** Of the next piece. */
  attempts: number;
  /** How often a piece was sent again although the first may have arrived. */
  repeats: number;
  /** Not before this. While `sending`, when the process that sends it is given up for dead. */
  due_at: number;
  /** Sealed, since a service's words may name the customer. */
  cause: Uint8Array | null;
}

interface PieceTable {
  key: string;
  outbox_id: string;
  customer_id: string;
  number: number;
  /** A keyed hash of the service's id, which may hold a phone number. */
  service_key: string | null;
  /** An index into `PROGRESS`. */
  progress: number;
  tried_at: number;
}

interface ChannelTable {
  name: string;
  cursor: string | null;
  worked_at: number | null;
  error: string | null;
  error_at: number | null;
}

declare module "../../store/types.js" {
  interface Tables {
    identities: IdentityTable;
    addresses: AddressTable;
    inbound: InboundTable;
    /** Keyed hashes of services' ids. They outlast an erasure, so a late repeat brings nobody back. */
    inbound_seen: { key: string; at: number };
    outbox: OutboxTable;
    outbox_pieces: PieceTable;
    channel_states: ChannelTable;
  }
}

export type AddressRow = Selectable<AddressTable>;
export type InboundRow = Selectable<InboundTable>;
export type OutboxRow = Selectable<OutboxTable>;
export type PieceRow = Selectable<PieceTable>;

export const UNFINISHED: OutboxState[] = ["queued", "sending", "doubted", "interrupted", "waiting"];
export const PROGRESS = ["tried", "sent", "delivered", "read"] as const;
