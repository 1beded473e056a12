import type { Passage, SearchResult } from "../../knowledge/types.js";
import type { MemoryRequest } from "../../memory/types.js";
import type { Limit } from "../../persona/index.js";
import type { FlowReading } from "../flows/index.js";
import type { Agent } from "../settings.js";
import type { DialogState, Emotion, HandoffReason } from "../types.js";
import type { Cues } from "./cues.js";
import type { Escalation } from "./escalation.js";
import type { PhraseName } from "./phrases.js";

/** All that the policy looks at. */
export interface Signals {
  agent: Pick<Agent, "grounding" | "handoff" | "persona">;
  state: DialogState;
  waitingFor: HandoffReason | null;
  intent: string | null;
  emotion: Emotion;
  cues: Cues;
  escalation: Escalation;
  memoryRequest: MemoryRequest | null;
  /** An email address in the message. */
  email: string | null;
  misread: boolean;
  flow: FlowReading;
  /** A companion's customer wants to stop. */
  exits: boolean;
  /** The message is about something outside the persona's field. */
  limit: Limit | null;
  hasTools: boolean;
  /** The question, made to stand alone. */
  question: string;
  scope: string | null;
}

export type Decision =
  | { kind: "hand_over"; reason: HandoffReason; because: string }
  | { kind: "say"; phrase: PhraseName }
  /** Needs no passage. A chat model words it if there is one; else the phrase is said. */
  | { kind: "converse"; phrase: PhraseName }
  | { kind: "decline"; limit: Limit }
  | { kind: "flow" }
  /** The chat model may propose a flow. If it does not, `otherwise` stands. */
  | { kind: "try_flow"; otherwise: Decision }
  | { kind: "save_email"; email: string }
  | { kind: "memory"; request: MemoryRequest }
  | { kind: "ask_scope"; options: string[] }
  | { kind: "answer"; passages: Passage[] }
  | { kind: "unanswered"; phrase: PhraseName };

/** What is settled by the message alone, before any search is paid for. */
export function decideAtOnce(signals: Signals): Decision | undefined {
  const { cues, state, email, memoryRequest, flow } = signals;
  const escalated = escalation(signals);
  if (escalated) return escalated;
  if (signals.exits) return { kind: "say", phrase: "exit" };
  if (flow.commands.length > 0 && !flow.asks) return { kind: "flow" };
  if (email && signals.waitingFor && (state.awaiting?.kind === "email" || !cues.isQuestion)) {
    return { kind: "save_email", email };
  }
  if (memoryRequest && memoryRequest.kind !== "question") {
    return { kind: "memory", request: memoryRequest };
  }
  return byWording(signals);
}

function byWording(signals: Signals): Decision | undefined {
  const { cues, state, limit } = signals;
  if (signals.misread && !cues.isQuestion) return { kind: "say", phrase: "misread" };
  if (cues.rejectsAnswer && !cues.isQuestion) return { kind: "unanswered", phrase: "missed" };
  if (state.awaiting && cues.declines) return { kind: "say", phrase: "okay" };
  if (cues.smallTalk) return { kind: "converse", phrase: cues.smallTalk };
  if (cues.asksIfAi) return { kind: "say", phrase: "identity" };
  return limit && !cues.onlyTells ? { kind: "decline", limit } : undefined;
}

export interface Evidence {
  found: SearchResult;
  /** Memory holds the answer to a question about the customer's own past. */
  remembers: boolean;
  /** The message states something about the customer that memory will keep. */
  statesFacts: boolean;
}

export function decideOnEvidence(signals: Signals, evidence: Evidence): Decision {
  const { flow } = signals;
  const decision = decideOutsideFlows(signals, evidence);
  if (flow.unclear && (!evidence.found.answerable || decision.kind !== "answer"))
    return { kind: "flow" };
  const hasNothing =
    decision.kind === "unanswered" || (decision.kind === "answer" && !evidence.found.answerable);
  return flow.mayStart && hasNothing ? { kind: "try_flow", otherwise: decision } : decision;
}

function decideOutsideFlows(signals: Signals, evidence: Evidence): Decision {
  const { agent, cues, intent, memoryRequest } = signals;
  const { found } = evidence;
  if (memoryRequest && (evidence.remembers || !found.answerable)) {
    return { kind: "memory", request: memoryRequest };
  }
  // "How do I make a complaint?" is a question for the documents, not a complaint.
  if (
    intent === "complaint" &&
    agent.handoff.complaints &&
    signals.flow.commands.length === 0 &&
    !(cues.isQuestion && found.answerable)
  ) {
    return { kind: "hand_over", reason: "complex_issue", because: "a complaint" };
  }
  if (cues.onlyTells && evidence.statesFacts) return { kind: "converse", phrase: "noted" };
  if (found.answerable) {
    const needsScope = found.scopes.length > 1 && !signals.scope;
    return needsScope
      ? { kind: "ask_scope", options: found.scopes }
      : { kind: "answer", passages: withoutStragglers(found.hits) };
  }
  return withoutPassages(signals, evidence);
}

/** A passage far weaker than the best only gives a model something wrong to say. */
function withoutStragglers(hits: Passage[]): Passage[] {
  return hits.filter(({ score }, rank) => rank === 0 || score >= (hits[0]?.score ?? 0) / 5);
}

function withoutPassages(signals: Signals, { statesFacts }: Evidence): Decision {
  const { agent, cues, intent, flow } = signals;
  const listens = agent.persona.profile === "companion" && !cues.isQuestion;
  if (listens) return { kind: "converse", phrase: "listen" };
  if (cues.onlyTells || (statesFacts && !cues.isQuestion))
    return { kind: "converse", phrase: "noted" };
  if (cues.remarks && [null, "greeting", "inquiry"].includes(intent)) {
    return { kind: "converse", phrase: "okay" };
  }
  if (agent.grounding === "open" || signals.hasTools) return { kind: "answer", passages: [] };
  if (intent === "greeting" && !cues.isQuestion) return { kind: "converse", phrase: "greeting" };
  return flow.offer ? { kind: "flow" } : { kind: "unanswered", phrase: "unknown" };
}

/** Whether one more unanswered question brings a person. */
export function tooManyMisses(signals: Signals): boolean {
  const { unanswered, unansweredWhenUrgent } = signals.agent.handoff;
  const limit = signals.emotion === "urgent" ? unansweredWhenUrgent : unanswered;
  return !signals.waitingFor && missesAfter(signals) >= limit;
}

/** The count of unanswered questions running, if this turn is one of them. */
export function missesAfter({ state, cues }: Signals): number {
  const answerRejected = cues.rejectsAnswer && state.lastOutcome === "answered";
  return (answerRejected ? state.missesBeforeAnswer : state.misses) + 1;
}

export function angryTurnsAfter({ state, emotion }: Pick<Signals, "state" | "emotion">): number {
  return emotion === "angry" ? state.angryTurns + 1 : 0;
}

function escalation(signals: Signals): Decision | undefined {
  const { agent, cues, state, waitingFor } = signals;
  const { person, sensitive } = signals.escalation;
  const handOver = (reason: HandoffReason, because: string): Decision => ({
    kind: "hand_over",
    reason,
    because,
  });
  if (person) return handOver("user_request", person);
  if (state.awaiting?.kind === "person" && cues.agrees) {
    return handOver("user_request", "accepted the offer");
  }
  if (sensitive) return handOver("sensitive_topic", sensitive);
  const angryTurns = angryTurnsAfter(signals);
  // Once a person is on the way for this reason, an angry customer's questions are answered again.
  if (angryTurns >= agent.handoff.angryTurns && waitingFor !== "emotion_escalation") {
    return handOver("emotion_escalation", `${angryTurns} angry turns running`);
  }
  return undefined;
}
