import type { Attachment, RefusedFile } from "../attachments/index.js";
import type { Choice, IncomingMessage } from "../messaging/index.js";
import type { Usage } from "../models/types.js";
import type { CallRecord, Request } from "./actions/types.js";
import type { Decided } from "./decided.js";
import type { FlowQuestion, FlowRun } from "./flows/types.js";
import type { Voice } from "./reply/language.js";

export const OUTCOMES = [
  "answered",
  "asked",
  "abstained",
  "handoff",
  "crisis",
  "blocked",
  "silent",
] as const;
export type Outcome = (typeof OUTCOMES)[number];

/**
 * How a conversation ended. It is resolved only where the customer or an operator said so. One that
 * went quiet is `unconfirmed` after an answer, and `unanswered` after anything else.
 */
export const CONVERSATION_OUTCOMES = [
  "resolved_by_agent",
  "resolved_by_staff",
  "unconfirmed",
  "unanswered",
] as const;
export type ConversationOutcome = (typeof CONVERSATION_OUTCOMES)[number];

export const HANDOFF_REASONS = [
  "knowledge_gap",
  "user_request",
  "emotion_escalation",
  "complex_issue",
  "sensitive_topic",
  "safety_concern",
] as const;
export type HandoffReason = (typeof HANDOFF_REASONS)[number];

/**
 * Why a conversation is in the inbox. The customer waits for a person only after a handoff: a
 * `request` was filed by a flow, a `draft` is for an operator to send, and `undelivered` is a reply.
 */
export const DESK_REASONS = [...HANDOFF_REASONS, "request", "draft", "undelivered"] as const;
export type DeskReason = (typeof DESK_REASONS)[number];

export function isHandoffReason(reason: DeskReason): reason is HandoffReason {
  return (HANDOFF_REASONS as readonly string[]).includes(reason);
}

export type Emotion = "neutral" | "happy" | "angry" | "anxious" | "urgent";

export interface Source {
  document: string;
  title: string;
  heading: string;
  /** The public page, for a document that was crawled. */
  url?: string;
  /** Those beside the cited passages, if there are any. Each `url` is a path on this server. */
  pictures?: { url: string; alt: string; width: number; height: number }[];
}

/** What the agent did about one or more messages. */
export interface Turn {
  id: string;
  conversation: string;
  outcome: Outcome;
  /** Empty when the outcome is `silent`. */
  reply: string;
  intent: string | null;
  emotion: Emotion;
  sources: Source[];
  /** Answers to the question that the reply ends with. Send an `id` back as `choice`. */
  choices?: Choice[];
  handoff: { reason: HandoffReason } | null;
  /** `model` where a chat model wrote the reply. */
  source: "model" | "local";
  /** Shown apart from the reply, such as the notice that this is an AI. */
  notice: string | null;
  /** The version of the persona that spoke. */
  persona: string;
  /** The version of the settings that it ran on. Null for a draft, and for turns from before versions. */
  settingsVersion: number | null;
  trace: TraceStep[];
}

export interface TraceStep {
  stage: string;
  /** In English, as is `evidence`. */
  decision: string;
  evidence: string[];
  /** Absent from steps that an earlier version stored. */
  decided?: Decided;
  /** The customer's words and values that the step went by, with no English around them. */
  quotes?: string[];
  ms: number;
  usage?: Usage;
}

export type Role = "customer" | "agent" | "operator" | "system";

/**
 * `note` is for operators only. `handoff`, `claimed`, `handed_back`, `resolved` and `cleared`
 * mark a change of who answers. A `survey` asks for a `rating`, whose text is the comment.
 */
export type EventType =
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

/** The part of an event that is sealed with the customer's key. */
export interface EventBody {
  text: string;
  /** The agent's or the operator's name. */
  author?: string;
  sources?: Source[];
  reason?: HandoffReason;
  /** For a customer's messages, the scope of the page that they were sent from. */
  scope?: string;
  /** For the agent's messages, the turn that wrote it. */
  turn?: string;
  choices?: Choice[];
  files?: Attachment[];
  /** Files that the customer sent, and that were not taken. */
  refused?: RefusedFile[];
  /** The text ends with the transcript of a voice note. */
  spoken?: boolean;
  /** What the button that the customer pressed means. The text is its label. */
  pressed?: Option["means"];
  /** It is a sticker, a place, an edit or the like. */
  other?: IncomingMessage["other"];
  /** All that the customer sent, where `text` is a part of it. */
  original?: string;
  /** Their own words that `text` leaves out, such as a signature. Only the gate reads them. */
  leftOut?: string;
  /** It was written before the agent's last message had gone out, so it is no answer to that. */
  crossed?: boolean;
  /** A note that is the agent's draft of a reply, for an operator to send. */
  suggested?: boolean;
  /** What an operator wrote, where `text` is its translation. Only staff see it. */
  untranslated?: string;
  /** For an operator's message, the request whose decision it tells of. */
  request?: string;
  /** Of a rating, from 1 to 5. */
  score?: number;
  /** For `cleared`, the conversation that follows. */
  next?: string;
}

/** An answer that can be picked. A number is a place among the options that were asked about. */
export interface Option {
  label: string;
  means: "yes" | "no" | number;
}

/** The buttons of one question. */
export interface Offered {
  question: string;
  options: Option[];
}

export interface ConversationEvent extends EventBody {
  id: string;
  /** Starts at 1 and has no gaps. A forgotten event keeps its offset, with no text. */
  offset: number;
  type: EventType;
  role: Role;
  at: number;
  /** Set where a reader was led on to a later conversation than the one asked for. */
  conversation?: string;
}

/** The checked sentences of a reply so far. It replaces the last draft; no text withdraws it. */
export interface Draft {
  type: "draft";
  text: string;
}

/** What the agent's last message asked for. */
export type Awaiting =
  | { kind: "scope"; question: string; options: string[] }
  /** A yes to a person, or one of the topics that came nearest to the question. */
  | { kind: "person"; question?: string; topics?: string[] }
  /** An address to which staff can write. */
  | { kind: "email" }
  /** A yes that this address is the customer's own. */
  | { kind: "own_email"; email: string }
  /** An address to prove, and then the code that was sent there. */
  | { kind: "address" }
  | { kind: "code" }
  /** A yes to exactly these calls. */
  | { kind: "calls"; requests: Request[] }
  /** A yes to forgetting this. The talk about it goes too, from the message `since`. */
  | { kind: "forget"; target: "all" | { messageIds: string[]; factIds: string[] }; since: string }
  /** Whether this remembered fact still holds. */
  | { kind: "fact"; factId: string }
  /** A file that a policy requires: for this call, or else for the open flow. */
  | { kind: "file"; ask: string; call?: { tool: string; args: unknown } }
  | FlowQuestion;

/** What one turn leaves for the next. */
export interface DialogState extends Voice {
  /** Which hotel, shop or product line the customer means. */
  scope: string | null;
  /** The scope last passed by the page. A new one replaces `scope`; the same one again does not. */
  pageScope: string | null;
  /** Questions running that got no answer. */
  misses: number;
  /** The count before the last answer, which the customer may yet reject. */
  missesBeforeAnswer: number;
  angryTurns: number;
  lastOutcome: Outcome | null;
  lastEmotion: Emotion;
  awaiting: Awaiting | null;
  offered: Offered | null;
  /** The unsent draft. What its last paragraph asks is awaited once an operator has sent that. */
  drafted: { text: string; awaiting: Awaiting | null; offered: Offered | null } | null;
  /** When the customer was last told that this is an AI. */
  noticeAt: number | null;
  lastTurnAt: number | null;
  /** The remembered event that a companion last asked after. */
  askedAfter: string | null;
  /** Those that are not over, the latest last. */
  flows: FlowRun[];
  /** The flow that ended last, which the customer may yet want changed. */
  endedFlow: FlowRun | null;
  /** Calls that are under way, or wait for a person. */
  requests: Request[];
  /** The flows and requests, by id, that the next turn carries on before anything else. */
  due: string[];
  /** The last message that a turn acted on before it was cut short. */
  actedOn: string | null;
  /** The latest calls and their results, oldest first. */
  calls: CallRecord[];
}

/** Set by a crisis. It belongs to the customer, so it outlasts the conversation. */
export interface CrisisHold {
  /** No rule fired, so the customer may say that they were misread. */
  classifierOnly: boolean;
  /** Supportive replies so far, which keeps them from repeating. */
  replies: number;
}

/** What a stream carries beside events. Each has a `text`, which replaces the last draft. */
export type Unstored<Event = ConversationEvent> =
  | Draft
  /** `events` take the place of those with the same offsets. */
  | { type: "forgotten"; text: ""; events: Event[] }
  /** The customer was erased, and the stream ends. */
  | { type: "erased"; text: "" };
