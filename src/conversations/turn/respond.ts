import type { Passage } from "../../knowledge/types.js";
import type { Limit } from "../../persona/index.js";
import { wordingIn } from "../../text/index.js";
import { startProposedFlow, stepFlow, willBringBack } from "../flows/index.js";
import type { HandoffReason } from "../types.js";
import { aboutMemory } from "./about-memory.js";
import { isCompanion, listeningPhrase } from "./character.js";
import { compose } from "./compose.js";
import { PRIORITY, type Reply, say, type TurnContext } from "./context.js";
import { type Decision, tooManyMisses } from "./decide.js";
import { type Heard, withoutPicks } from "./hear.js";
import type { PhraseName } from "./phrases.js";
import type { Recalled } from "./recall.js";

/** Carries out a decision. */
export async function respond(
  turn: TurnContext,
  heard: Heard,
  recalled: Recalled,
  decision: Decision,
): Promise<Reply> {
  switch (decision.kind) {
    case "hand_over":
      return handOver(turn, heard, decision.reason);
    case "say":
      return say(turn, decision.phrase);
    case "converse":
      return converse(turn, heard, recalled, decision.phrase);
    case "decline":
      return decline(turn, decision.limit);
    case "flow":
      return stepFlow(turn, heard.flow);
    case "try_flow":
      return (await startProposedFlow(turn)) ?? respond(turn, heard, recalled, decision.otherwise);
    case "save_email":
      return { ...say(turn, "emailSaved", { email: decision.email }), email: decision.email };
    case "memory":
      return aboutMemory(turn, heard, recalled, decision.request);
    case "ask_scope":
      return askScope(turn, heard, decision.options);
    case "answer":
      return answer(turn, heard, recalled, decision.passages);
    case "unanswered":
      return leaveUnanswered(turn, heard, decision.phrase);
  }
}

function decline({ phrases, language }: TurnContext, { reply }: Limit): Reply {
  const text = reply ? phrases.script(wordingIn(reply, language)) : phrases.say("outsideField");
  return { outcome: "abstained", text };
}

async function handOver(turn: TurnContext, heard: Heard, reason: HandoffReason): Promise<Reply> {
  const { phrases } = turn;
  const pressing = heard.emotion === "urgent" || reason === "emotion_escalation";
  const handoff = { reason, priority: pressing ? PRIORITY.urgent : PRIORITY.normal };
  const why = turn.waitingFor === reason || reason === "safety_concern" ? "alreadyWaiting" : reason;
  const next = await whatHappensNext(turn);
  return {
    outcome: "handoff",
    text: phrases.join(phrases.say(why), phrases.say(next)),
    handoff,
    ...(next === "offDuty" && { awaiting: { kind: "email" } }),
  };
}

async function whatHappensNext({ customer, duty }: TurnContext): Promise<PhraseName> {
  if (!customer) return "noDesk";
  return (await duty.isOnDuty()) ? "onDuty" : "offDuty";
}

async function leaveUnanswered(
  turn: TurnContext,
  heard: Heard,
  phrase: PhraseName,
): Promise<Reply> {
  const { phrases } = turn;
  const previous = withoutPicks(turn).findLast(({ role }) => role === "customer");
  const unanswered = phrase === "missed" ? (previous?.text ?? heard.question) : heard.question;
  if (tooManyMisses(heard))
    return { ...(await handOver(turn, heard, "knowledge_gap")), unanswered };
  const opening = heard.emotion === "angry" ? openingFor(turn, heard) : "";
  // One question at a time: a yes must not be left to mean either a person or the flow.
  if (willBringBack(turn, heard.flow) || isCompanion(turn)) {
    return { outcome: "abstained", text: phrases.join(opening, phrases.say(phrase)), unanswered };
  }
  const next = turn.waitingFor ? "alreadyWaiting" : "offerPerson";
  return {
    outcome: "abstained",
    text: phrases.join(opening, phrases.say(phrase), phrases.say(next)),
    unanswered,
    ...(!turn.waitingFor && { awaiting: { kind: "person" } }),
  };
}

function askScope(turn: TurnContext, { question }: Heard, options: string[]): Reply {
  const names = options.map((scope) => turn.knowledge.scopeName(scope, turn.language));
  return {
    outcome: "asked",
    text: turn.phrases.say("whichScope", { options: turn.phrases.oneOf(names) }),
    awaiting: { kind: "scope", question, options },
  };
}

async function converse(
  turn: TurnContext,
  heard: Heard,
  recalled: Recalled,
  phrase: PhraseName,
): Promise<Reply> {
  const { event } = recalled;
  // In fixed words, because a model that is told to ask after something may not.
  if (event && phrase === "greeting") {
    return { ...say(turn, "askAfter", { quote: event.quote }), asksAfter: event.id };
  }
  const composed = await compose(turn, heard, recalled, { task: "converse", passages: [] });
  const listens = isCompanion(turn) && (phrase === "listen" || phrase === "noted");
  const fixed = listens ? listeningPhrase(turn, heard.emotion) : phrase;
  return {
    ...(composed.kind === "written"
      ? { ...composed.reply, asksAfter: event?.id }
      : say(turn, fixed)),
    confirmed: phrase === "thanks" && turn.state.lastOutcome === "answered",
    parts: phrase === "goodbye",
  };
}

async function answer(
  turn: TurnContext,
  heard: Heard,
  recalled: Recalled,
  passages: Passage[],
): Promise<Reply> {
  const [best] = passages;
  // A person approved these exact words, so no model rewrites them unless it must translate.
  const approved = best?.pinned ? quote(turn, heard, [best]) : undefined;
  if (approved && turn.phrases.speaks(approved.text)) return approved;

  const { grounding } = turn.agent;
  const task = heard.hasTools && grounding === "documents" ? "tools" : grounding;
  const composed = await compose(turn, heard, recalled, { task, passages });
  if (composed.kind === "written") return composed.reply;
  if (composed.kind === "no_answer") return leaveUnanswered(turn, heard, "unknown");
  return quote(turn, heard, passages) ?? leaveUnanswered(turn, heard, "needsModel");
}

function quote(turn: TurnContext, heard: Heard, passages: Passage[]): Reply | undefined {
  const groups = heard.everyScope.length > 0 ? passages.map((passage) => [passage]) : [passages];
  const quotes = groups.flatMap(
    (group) => turn.knowledge.bestSentences(heard.question, group) ?? [],
  );
  if (quotes.length === 0) return undefined;
  const parts = quotes.map(({ text, passage }) =>
    passage.pinned ? text : turn.phrases.say("quote", { title: passage.title, quote: text }),
  );
  turn.trace.note("quote", { decision: "the closest sentences, word for word" });
  return {
    outcome: "answered",
    text: turn.phrases.join(openingFor(turn, heard), parts.join("\n\n")),
    passages: quotes.map(({ passage }) => passage),
  };
}

/** How the emotion's strategy shapes a reply that no model writes. */
function openingFor({ phrases }: TurnContext, { strategy }: Heard): string {
  return phrases.script(strategy.opening);
}
