import type { Attachment, Attachments } from "../attachments/index.js";
import type { BrandSettings, Rules } from "../brand/index.js";
import { HOUR_MS } from "../durations.js";
import type { KnowledgeReader } from "../knowledge/types.js";
import type { Memory } from "../memory/types.js";
import type { Models } from "../models/types.js";
import type { Place, Runs } from "../runs/index.js";
import type { Runtime } from "../runtime.js";
import type { Safety } from "../safety/index.js";
import type { Customer, Store, Tx } from "../store/types.js";
import { SecretMask } from "../text/index.js";
import type { Toolbox } from "../tools/index.js";
import type { RenderPrompt } from "../workspace/index.js";
import type { Identity, Request } from "./actions/types.js";
import type { Duty } from "./desk/duty.js";
import type { FlowRun } from "./flows/types.js";
import type { EmailCodes } from "./guests/email-codes.js";
import { type Progress, progressFrom } from "./progress.js";
import { isLoanWord, type Voice, voiceFor } from "./reply/language.js";
import { addedLanguagesOf, type Phrasebook, phrasebook } from "./reply/phrasebook.js";
import type { Agent } from "./settings.js";
import { Trace } from "./trace.js";
import type { CrisisHold, DialogState, EventBody, HandoffReason } from "./types.js";
import type { Understanding, UnderstandingSettings } from "./understand/index.js";

/** The capabilities that a turn calls on. */
export interface Services {
  runtime: Runtime;
  models: Models;
  prompt: RenderPrompt;
  safety: Safety;
  understanding: Understanding;
  understandingSettings: () => UnderstandingSettings;
  knowledge: KnowledgeReader;
  memory: Memory;
  attachments: Attachments;
  duty: Duty;
  store: Store;
  runs: Runs;
  toolbox: Toolbox;
  emailCodes: EmailCodes;
  timeZone: () => string;
  settingsVersion: () => number | null;
  brand: () => { settings: BrandSettings; rules: Rules };
}

export interface Said
  extends Pick<
    EventBody,
    "pressed" | "leftOut" | "other" | "crossed" | "files" | "refused" | "spoken"
  > {
  id: string;
  role: "customer" | "agent" | "operator";
  text: string;
  at: number;
}

export type Undertaking = { flow: FlowRun } | { request: Request };

/** All that a turn knows of the conversation. It reads no table of the log, and writes none. */
export interface Situation {
  agent: Agent;
  /** The version that `agent` is from. Null for a draft. */
  settingsVersion: number | null;
  conversation: string;
  /** Null where the caller keeps the history and nothing is remembered. */
  customer: Customer | null;
  identity: Identity;
  /** Null for the widget and the API. */
  channel: { name: string; draft: boolean; hasOwnInbox: boolean } | null;
  /** What the team's own systems call the customer. */
  customerName: string | null;
  /** The customer's messages that have had no turn yet. There are none when staff have decided. */
  messages: Said[];
  /** What came before, without anything that the gate stopped. */
  history: Said[];
  /** The ids of the customer's last answered message and of all since, stopped ones included. */
  lastExchange: string[];
  files: {
    /** Those that a chat model may be shown: none is from a message that the gate stopped. */
    recentPhotos: Attachment[];
    /** All that the customer has sent from a day before a call was first asked for. */
    behind(call: Place): Promise<Attachment[]>;
  };
  state: DialogState;
  /** A person has the conversation. */
  taken: boolean;
  /** The reason of a handoff that is already open. */
  waitingFor: HandoffReason | null;
  hold: CrisisHold | null;
  /** The reply is a draft for an operator, so the turn may only read. `brief` tells the model so. */
  suggesting?: { brief: string };
  signal: AbortSignal;
  onDraft: ((text: string) => void) | undefined;
  /**
   * The point of no return, before anything is done outside. It throws if a newer message has
   * arrived. Once it has passed, whichever turn comes next finishes these and reports them.
   * `alongside` is stored in the same transaction.
   */
  undertake(undertakings: Undertaking[], alongside?: (tx: Tx) => Promise<void>): Promise<void>;
  /** Throws if another turn has replaced this one. That turn finishes what this one undertook. */
  requireCurrent(tx: Tx): Promise<void>;
}

export interface TurnContext extends Situation, Voice {
  services: Services;
  /** The messages that nothing has been done for yet. */
  unread: Said[];
  /** Their words, one message a line. */
  text: string;
  phrases: Phrasebook;
  mask: () => SecretMask;
  progress: Progress;
  trace: Trace;
}

export async function contextOf(situation: Situation, services: Services): Promise<TurnContext> {
  const { agent, conversation, history, messages, state } = situation;
  const unread = messages.slice(messages.findIndex(({ id }) => id === state.actedOn) + 1);
  const text = unread.flatMap((message) => message.text || []).join("\n");
  // A button's label, or the name of a place, says nothing of the customer's language.
  const isTyped = unread.some(({ pressed, other }) => pressed === undefined && !other);
  const isAside = state.lastTurnAt !== null && isLoanWord(text);
  const voice = await voiceFor(
    isTyped && !isAside ? text : "",
    state,
    addedLanguagesOf(agent.phrases),
  );
  const typed = [...history, ...messages].flatMap((said) =>
    said.role === "customer" ? said.text : [],
  );
  let mask: SecretMask | undefined;
  return {
    ...situation,
    ...voice,
    services,
    unread,
    text,
    phrases: phrasebook(agent, voice),
    mask: () => (mask ??= new SecretMask(conversation, typed)),
    progress: progressFrom(state),
    trace: new Trace(),
  };
}

const ABSENCE_MS = 6 * HOUR_MS;

/** After so long, a yes may be to something half remembered, so it is asked for again. */
export function isReturning({ services, state }: Pick<TurnContext, "services" | "state">): boolean {
  return state.lastTurnAt !== null && services.runtime.now() - state.lastTurnAt > ABSENCE_MS;
}

/** The customer sent files, or tried to, and no words. */
export function hasOnlyFiles({ text, unread }: Pick<TurnContext, "text" | "unread">): boolean {
  return !text && unread.some(({ files, refused }) => files ?? refused);
}

export function isCompanion({ agent }: Pick<Situation, "agent">): boolean {
  return agent.persona.profile === "companion";
}

/** This turn's messages, and the earlier ones of the customer's that hold one of these values. */
export function messagesBehind(
  { history, lastExchange, messages }: Pick<Situation, "history" | "lastExchange" | "messages">,
  values: unknown,
): string[] {
  const texts = textsIn(values).filter((text) => text.length > 2);
  const sources = history.filter(
    ({ role, text }) => role === "customer" && texts.some((value) => text.includes(value)),
  );
  const ids = [...sources, ...messages].map(({ id }) => id);
  // A turn after staff's decision has no message of its own.
  return messages.length > 0 ? ids : [...ids, ...lastExchange];
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
