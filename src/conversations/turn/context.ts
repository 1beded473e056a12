import type { BrandSettings, Rules } from "../../brand/index.js";
import type { Knowledge, Passage } from "../../knowledge/types.js";
import type { Memory } from "../../memory/types.js";
import type { Models } from "../../models/types.js";
import type { Runs } from "../../runs/index.js";
import type { Runtime } from "../../runtime.js";
import type { Safety } from "../../safety/index.js";
import type { Customer, Store } from "../../store/types.js";
import { detectLanguage, isTraditional, type Language } from "../../text/index.js";
import type { Toolbox } from "../../tools/index.js";
import type { RenderPrompt } from "../../workspace/index.js";
import type { Duty } from "../desk/duty.js";
import type { FlowActions } from "../flows/index.js";
import type { FlowRun } from "../flows/types.js";
import type { Agent } from "../settings.js";
import type { Awaiting, CrisisHold, DialogState, HandoffReason, Outcome } from "../types.js";
import type { Understanding } from "../understand/index.js";
import { type Phrasebook, type PhraseName, phrasebook } from "./phrases.js";
import { Trace } from "./trace.js";

/** The capabilities that a turn calls on. */
export interface TurnParts {
  runtime: Runtime;
  models: Models;
  prompt: RenderPrompt;
  safety: Safety;
  understanding: Understanding;
  knowledge: Knowledge;
  memory: Memory;
  duty: Duty;
  store: Store;
  runs: Runs;
  toolbox: Toolbox;
  actions: FlowActions;
  timeZone: () => string;
  brand: () => { settings: BrandSettings; rules: Rules };
}

export interface Said {
  id: string;
  role: "customer" | "agent" | "operator";
  text: string;
  at: number;
}

/** All that a turn knows of the conversation. It reads no table of the log, and writes none. */
export interface Situation {
  agent: Agent;
  conversation: string;
  /** Null where the caller keeps the history and nothing is remembered. */
  customer: Customer | null;
  /** What the team's own systems say the customer is. Null for one whom nobody vouches for. */
  role: string | null;
  /** The conversation's, when this was read. */
  revision: number;
  /** The customer's messages that have had no turn yet. They share one answer. */
  messages: Said[];
  /** What came before, without anything that the gate stopped. */
  history: Said[];
  state: DialogState;
  /** A person has the conversation. */
  taken: boolean;
  /** The reason of a handoff that is already open. */
  waitingFor: HandoffReason | null;
  hold: CrisisHold | null;
  signal: AbortSignal;
  onDraft: ((text: string) => void) | undefined;
}

export interface TurnContext extends TurnParts, Situation {
  /** The messages, one a line. */
  text: string;
  language: Language;
  traditional: boolean;
  phrases: Phrasebook;
  trace: Trace;
}

export const PRIORITY = { normal: 0, urgent: 1, emergency: 2, crisis: 3 } as const;

/** What the agent says, and what follows from saying it. */
export interface Reply {
  outcome: Outcome;
  text: string;
  /** A chat model wrote it. */
  generated?: boolean;
  passages?: Passage[];
  handoff?: { reason: HandoffReason; priority: number };
  awaiting?: Awaiting;
  /** The question that this reply leaves unanswered. */
  unanswered?: string;
  /** Where the customer asked to be written to. */
  email?: string;
  /** The customer said that their matter is settled. */
  confirmed?: boolean;
  /** A request to forget repeats its subject, so it goes too. */
  forgets?: "request" | "everything";
  /** The flows after this reply, where it moved one. */
  flows?: FlowRun[];
  /** For the desk's eyes only. */
  note?: string;
  /** The customer's own words in the text, which our rules on wording do not judge. */
  echoes?: string[];
  /** It ends the talk, so nothing is added that would keep it going. */
  parts?: boolean;
  /** It says that this is an AI, which no rule may take away. */
  discloses?: boolean;
  /** The remembered event that it asks after. */
  asksAfter?: string;
}

export function say(turn: TurnContext, phrase: PhraseName, values?: Record<string, string>): Reply {
  const text = turn.phrases.say(phrase, values);
  return { outcome: "answered", text, parts: phrase === "exit", discloses: phrase === "identity" };
}

export function openingState(agent: Agent): DialogState {
  return {
    language: agent.language,
    traditional: false,
    scope: null,
    pageScope: null,
    misses: 0,
    missesBeforeAnswer: 0,
    angryTurns: 0,
    lastOutcome: null,
    lastEmotion: "neutral",
    awaiting: null,
    noticeAt: null,
    lastTurnAt: null,
    askedAfter: null,
    flows: [],
  };
}

export function contextOf(situation: Situation, parts: TurnParts): TurnContext {
  const { agent, messages, state } = situation;
  const text = messages.map((message) => message.text).join("\n");
  const language = detectLanguage(text, state.language);
  // Many short messages are the same in both scripts, so one traditional message settles it.
  const traditional = state.traditional || (language === "zh" && isTraditional(text));
  const phrases = phrasebook(agent, { language, traditional });
  return { ...parts, ...situation, text, language, traditional, phrases, trace: new Trace() };
}
