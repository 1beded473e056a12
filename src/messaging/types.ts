import type { Runtime } from "../runtime.js";

/**
 * One messaging service. It knows its protocol and nothing of turns: it verifies and reads what
 * comes in, declares its limits, and sends one piece at a time. Storing, order and retries are
 * done for it.
 */
export interface Adapter {
  limits: Limits;
  /** Answers `/hooks/NAME`, with no slow call. Throws `BadSignatureError` if it is not the service's. */
  webhook?(request: HookRequest): Promise<HookResult>;
  /** Holds a connection, or polls, until `signal` is aborted. It is started again if it throws. */
  listen?(feed: Feed, signal: AbortSignal): Promise<void>;
  /** Fetches what a webhook only announced. `ticket` is that webhook's `pull`. */
  pull?(feed: Feed, ticket: string, signal: AbortSignal): Promise<void>;
  /** Fetches an incoming file by its `ref`. Throws `TooLargeError` as soon as it passes `maxBytes`. */
  download?(ref: string, maxBytes: number, signal: AbortSignal): Promise<Uint8Array>;
  /**
   * Resolves once the service has taken the piece. Throws `NotSentError` if it certainly has not.
   * Any other error leaves the outcome unknown.
   */
  send(piece: Piece, signal: AbortSignal): Promise<{ id?: string }>;
  /** Asked after an unknown outcome, where the service can say whether it took a piece. */
  wasSent?(piece: Piece, signal: AbortSignal): Promise<boolean>;
  /** Sends the team's approved template, which invites the customer to write again. */
  sendTemplate?(to: Address, key: string, signal: AbortSignal): Promise<void>;
  /** For a service with an inbox of its own: gives the conversation to its staff. May be repeated. */
  handOver?(to: Address, summary: string, signal: AbortSignal): Promise<void>;
  /** Tells that inbox that our own staff gave the conversation back to the agent. May be repeated. */
  handBack?(to: Address, isResolved: boolean, signal: AbortSignal): Promise<void>;
  /** For `rapport doctor`. Says what works, or throws an error that says how to mend it. */
  check(signal: AbortSignal): Promise<string>;
}

export interface AdapterDeps {
  runtime: Runtime;
}

/** `whatsapp` is its own `*bold*` marks; `telegram` is that service's few HTML tags. */
export type TextFormat = "plain" | "markdown" | "whatsapp" | "telegram";

export interface Limits {
  format: TextFormat;
  /** The longest text of one piece, once formatted. Left out, a reply is never split. */
  length?: { most: number; unit: "characters" | "bytes" };
  /** Left out, or past one of these, choices are written as a numbered list. */
  buttons?: { most: number; labelLength: number; textLength?: number };
  /** Files go `together` with the text or `apart`, one to a piece. Left out, they cannot be sent. */
  files?: "together" | "apart";
  /** How long, and for how many pieces, the service allows replies after a customer's message. */
  window?: { ms: number; pieces?: number };
  /**
   * What settles an unknown outcome without `wasSent`: the service `drops` a second piece with the
   * same key, or it `reports` each piece in a status that carries the key.
   */
  repeats?: "drops" | "reports";
}

/** Where replies go. Messages with the same `id` are one conversation. */
export interface Address {
  id: string;
  /** What the adapter needs to reply, such as an email's subject. The newest message's is kept. */
  details?: Record<string, string>;
}

export interface Sender {
  /** The service's own id for this person, which nobody else can send under. */
  id: string;
  name?: string;
  /** What the service has proved, by which they may be joined to a known customer. */
  proof?: { email: string } | { customer: string };
}

export type IncomingFile = { name?: string; isVoice?: boolean } & (
  | { bytes: Uint8Array }
  | { ref: string }
);

interface Happening {
  /** The service's id for it. A second one with this id is dropped. */
  id: string;
  address: Address;
  sender: Sender;
  /** When it was written, in milliseconds since the epoch. Those that wait are taken in this order. */
  at: number;
}

export interface IncomingMessage extends Happening {
  kind: "message";
  /** May be empty where there are files, or something in `other`. */
  text: string;
  /** The text before quoted history and a signature were cut from it. Staff can read it. */
  original?: string;
  /** What was cut as a signature. The sender wrote it too, so the safety gate reads it. */
  signature?: string;
  files?: IncomingFile[];
  /** The id of the button that was pressed. */
  choice?: string;
  /**
   * It is no ordinary message. The text then holds the sticker's or reaction's emoji, the place,
   * the contact, or the words as edited.
   */
  other?: "sticker" | "reaction" | "location" | "contact" | "edit" | "opening" | "unsupported";
  /** The service's own staff have the conversation, or have not. Left out where it has no staff. */
  withStaff?: boolean;
}

/** What staff did in the service's own inbox. `sender` is the customer. */
export interface StaffAction extends Happening {
  kind: "staff";
  action: "took" | "replied" | "handed_back" | "resolved";
  operator?: string;
  text?: string;
}

/** What became of a piece, named by our `key` or else by the `id` that `send` gave. */
export interface DeliveryReport {
  kind: "status";
  key?: string;
  id?: string;
  /** `window_closed`: it was refused, and goes again when the customer next writes. */
  state: "sent" | "delivered" | "read" | "failed" | "window_closed";
  /** Why it failed. It is sealed, so it may name the customer's address. */
  cause?: string;
}

export type Inbound = IncomingMessage | StaffAction | DeliveryReport;

export interface HookRequest {
  method: "GET" | "POST";
  query: URLSearchParams;
  headers: Headers;
  /** Exactly as it came, for the signature. */
  body: Uint8Array;
}

export interface HookResult {
  /** These are stored before the service is answered. */
  events: Inbound[];
  /** The body of the 200. */
  answer?: string;
  /** There is more to fetch: `pull` is called with this soon. It holds no customer's words. */
  pull?: string;
}

/** Where `listen` and `pull` put what they fetch. One process at a time has a channel's feed. */
export interface Feed {
  /** As last stored. Undefined before the first connection. It holds no customer's words. */
  cursor: string | undefined;
  /** Resolves when all is on disk. Calling it with no events also shows the channel as working. */
  store(events: Inbound[], cursor: string): Promise<void>;
}

export interface Choice {
  /** At most 64 ASCII characters. */
  id: string;
  label: string;
}

export interface OutgoingFile {
  name: string;
  mediaType: string;
  bytes: Uint8Array;
}

/** One call to the service, within its limits. */
export interface Piece {
  /** The same on every attempt: 32 of `0-9a-f`. */
  key: string;
  to: Address;
  /** In the adapter's format. Empty in a piece that is only a file. */
  text: string;
  buttons: Choice[];
  files: OutgoingFile[];
  author: { role: "agent" | "operator"; name: string };
}
