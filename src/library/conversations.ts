import type { App } from "../app.js";
import type { ConversationEvent as Stored, Unstored } from "../conversations/index.js";
import { InputError } from "../errors.js";
import { BadSignatureError } from "../messaging/index.js";
import type { Usage } from "./common.js";

export interface Message {
  customer: string;
  text?: string | undefined;
  /** Each is a file, or the id of an upload. With files, `text` may be left out. */
  files?: (string | { name?: string; bytes: Uint8Array })[] | undefined;
  /** The id of one of the last reply's choices, in place of `text`. */
  choice?: string | undefined;
  /** Default: the agent `default`, or the workspace's only agent. */
  agent?: string | undefined;
  /** Your own id. The same one again changes nothing, and gets the same answer. */
  id?: string | undefined;
  /** Which hotel, shop or product the customer is looking at. */
  scope?: string | undefined;
}

interface Source {
  document: string;
  title: string;
  heading: string;
  /** The public page, for a document that was crawled. */
  url?: string;
  pictures?: { url: string; alt: string; width: number; height: number }[];
}

interface Choice {
  id: string;
  label: string;
}

type HandoffReason =
  | "knowledge_gap"
  | "user_request"
  | "emotion_escalation"
  | "complex_issue"
  | "sensitive_topic"
  | "safety_concern";

/** What the agent did about one or more messages. */
export interface Turn {
  id: string;
  conversation: string;
  outcome: "answered" | "asked" | "abstained" | "handoff" | "crisis" | "blocked" | "silent";
  /** Empty when the outcome is `silent`. */
  reply: string;
  intent: string | null;
  emotion: "neutral" | "happy" | "angry" | "anxious" | "urgent";
  sources: Source[];
  /** Answers to the question that the reply ends with. Send an `id` back as `choice`. */
  choices?: Choice[];
  handoff: { reason: HandoffReason } | null;
  /** `model` where a chat model wrote the reply. */
  source: "model" | "local";
  /** To be shown apart from the reply, such as the notice that this is an AI. */
  notice: string | null;
  /** The version of the persona that spoke. */
  persona: string;
  settingsVersion: number | null;
  trace: { stage: string; decision: string; evidence: string[]; ms: number; usage?: Usage }[];
}

export interface ConversationEvent {
  id: string;
  /** Rises with each event. Pass the last one that you saw as `after`, to resume. */
  offset: number;
  type:
    | "message"
    | "reaction"
    | "notice"
    | "note"
    | "handoff"
    | "claimed"
    | "handed_back"
    | "resolved"
    | "survey"
    | "rating"
    | "cleared";
  role: "customer" | "agent" | "operator" | "system";
  at: number;
  text: string;
  /** The agent's or the operator's name. */
  author?: string;
  sources?: Source[];
  choices?: Choice[];
  files?: { id: string; name: string; mediaType: string; size: number }[];
  /** Of a rating, from 1 to 5. */
  score?: number;
  /** Of a handoff, and only with `staff`. */
  reason?: HandoffReason;
  /** Set once a later conversation has followed the one that you named. */
  conversation?: string;
}

/** Only a stored event has an `offset`. */
export type ConversationUpdate =
  | ConversationEvent
  /** The checked sentences of a reply so far. No text withdraws the last draft. */
  | { type: "draft"; text: string }
  /** `events` take the place of those with the same offsets. */
  | { type: "forgotten"; text: ""; events: ConversationEvent[] }
  /** The customer was erased. Nothing follows. */
  | { type: "erased"; text: "" };

export interface FollowOptions {
  /** Begins after this offset. Default: at the beginning. */
  after?: number | undefined;
  /** Ends the loop, without an error. */
  signal?: AbortSignal | undefined;
  /** Adds what customers must not see: operators' notes, and the reasons for handoffs. */
  staff?: boolean | undefined;
}

export interface RapportConversations {
  /** What has happened and then what happens, on into the conversations that follow this one. */
  follow(conversation: string, options?: FollowOptions): AsyncIterable<ConversationUpdate>;
}

/** `closing` ends every loop that is still following. */
export function conversationsOf(app: App, closing: AbortSignal): RapportConversations {
  const { history } = app.conversations;
  return {
    async *follow(id, { after = 0, signal, staff = false } = {}) {
      if (!Number.isSafeInteger(after) || after < 0) {
        throw new InputError("invalid_request", "`after` should be the offset of an event.");
      }
      const ending = AbortSignal.any(signal ? [signal, closing] : [closing]);
      if (ending.aborted) return;
      const conversation = await history.get(id);
      await app.access.audit.record("library", "conversation.read", conversation.customer);
      for await (const update of history.followOnward(conversation, after, ending)) {
        yield* updatesOf(update, staff);
        if (ending.aborted) return;
      }
    },
  };
}

function updatesOf(update: Stored | Unstored, staff: boolean): ConversationUpdate[] {
  if ("offset" in update) return eventsOf([update], staff);
  if (update.type !== "forgotten") return [update];
  return [{ ...update, events: eventsOf(update.events, staff) }];
}

/** Field by field, so that nothing which is meant for staff can come along. */
function eventsOf(events: Stored[], staff: boolean): ConversationEvent[] {
  return events
    .filter(({ type }) => staff || type !== "note")
    .map((event) => {
      const { id, offset, type, role, at, text, conversation } = event;
      const { author, sources, choices, files, score } = event;
      const details = { author, sources, choices, files, score, conversation };
      return {
        id,
        offset,
        type,
        role,
        at,
        text,
        ...details,
        ...(staff && { reason: event.reason }),
      };
    });
}

export async function answerWebhook(
  app: App,
  channel: string,
  request: Request,
): Promise<Response> {
  try {
    const answer = await app.conversations.messaging.webhook(channel, {
      method: request.method === "GET" ? "GET" : "POST",
      query: new URL(request.url).searchParams,
      headers: request.headers,
      body: new Uint8Array(await request.arrayBuffer()),
    });
    return new Response(answer);
  } catch (error) {
    if (error instanceof BadSignatureError) return new Response(error.message, { status: 401 });
    throw error;
  }
}
