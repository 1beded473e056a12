import { definePrompt } from "../../workspace/index.js";
import { WouldActError } from "../actions/call-tool.js";
import type { Situation } from "../context.js";
import { type Loaded, loadSituation } from "../delivery/load.js";
import type { ConversationInfo } from "../log/history.js";
import type { EventRow } from "../log/tables.js";
import type { Parts } from "../parts.js";
import { sourcesOf } from "../reply/citations.js";
import { awaitingOf, isGenerated, passagesOf } from "../reply/reply.js";
import type { TurnPlan } from "../turn/plan.js";
import { takeTurn } from "../turn/turn.js";
import type { Awaiting, Source } from "../types.js";
import { conversationChanged, requireUnforgotten } from "./readable.js";
import { type ToolResultView, viewOfCall } from "./tool-results.js";

const BRIEF = definePrompt(
  "operator-suggestion",
  new URL("./prompts/suggest.md", import.meta.url),
  [],
);

const MESSAGES_READ = 60;

/** The operator sees the sources and vouches for the answer, so it needs no lead-in. */
const BARE_QUOTE = { en: "{quote}", zh: "{quote}" };

/** Questions that an operator can ask as well as the agent. The answer to any other sets off code. */
const PLAIN_QUESTIONS: Awaiting["kind"][] = ["scope", "flow"];

/** Why there is nothing to suggest. */
export const NO_SUGGESTION = ["no_message", "withheld", "no_answer", "needs_action"] as const;
type NoSuggestion = (typeof NO_SUGGESTION)[number];

export type Suggestion =
  | { status: NoSuggestion }
  | {
      status: "ready";
      text: string;
      /** The offset of the customer's last message. A later one makes the suggestion stale. */
      answers: number;
      source: "model" | "local";
      sources: Source[];
      lookups: ToolResultView[];
    };

/** The agent's own turn over the customer's latest words, which only reads and is never committed. */
export async function suggestReply(
  parts: Parts,
  { id, customer }: ConversationInfo,
  signal: AbortSignal,
): Promise<Suggestion> {
  const row = await parts.log.get(id);
  const rows = await parts.log.lastMessages(id, row.last_offset, MESSAGES_READ);
  const last = rows.findLast(isCustomers);
  if (!last) return { status: "no_message" };
  if (last.withheld) return { status: "withheld" };

  // Messages that have had no turn are answered too, so that each passes the gate.
  const settled_offset = Math.min(row.settled_offset, offsetBeforeRun(rows, last));
  const loaded = await loadSituation(parts, customer, { ...row, settled_offset });
  if (loaded.hold) return { status: "withheld" };
  const situation = suggesting(parts, loaded, rows.at(-1) !== last, signal);
  const plan = await takeTurn(situation, parts).catch((error) => {
    if (!(error instanceof WouldActError)) throw error;
    return undefined;
  });
  await requireUnforgotten(parts, id, [...loaded.history, ...loaded.messages]);
  await requireNoNewMessage(parts, id, last);
  if (!plan) return { status: "needs_action" };

  const status = whyUnusable(plan);
  if (status) return { status };
  const cited = passagesOf(plan.reply) ?? [];
  return {
    status: "ready",
    text: plan.reply.text,
    answers: last.position,
    source: isGenerated(plan.reply) ? "model" : "local",
    sources: sourcesOf(cited, await parts.knowledge.picturesBeside(cited)),
    lookups: plan.state.calls.filter((call) => !loaded.state.calls.includes(call)).map(viewOfCall),
  };
}

function isCustomers({ role }: EventRow): boolean {
  return role === "customer";
}

/** The offset before the customer's last run of messages. A withheld one ends the run. */
function offsetBeforeRun(rows: EventRow[], last: EventRow): number {
  const upToLast = rows.slice(0, rows.indexOf(last) + 1);
  const before = upToLast.findLastIndex((row) => !isCustomers(row) || row.withheld);
  return (upToLast[before + 1] ?? last).position - 1;
}

function suggesting(
  parts: Parts,
  loaded: Loaded,
  wasAnswered: boolean,
  signal: AbortSignal,
): Situation {
  const { agent, history, messages, state } = loaded;
  const refuse = () => Promise.reject(new WouldActError());
  return {
    ...loaded,
    agent: { ...agent, phrases: { ...agent.phrases, quote: BARE_QUOTE, quoteEntry: BARE_QUOTE } },
    // The model must see which replies came after the messages.
    history: wasAnswered ? [...history, ...messages].toSorted((a, b) => a.at - b.at) : history,
    // What the agent asked, counted or has yet to finish is not the operator's to carry on.
    state: {
      ...state,
      awaiting: null,
      due: [],
      actedOn: null,
      misses: 0,
      endedFlow: null,
      flows: state.flows.filter(({ waiting }) => waiting),
    },
    channel: loaded.channel && { ...loaded.channel, draft: false },
    taken: false,
    waitingFor: null,
    suggesting: { brief: parts.prompt(BRIEF, {}) },
    signal,
    onDraft: undefined,
    undertake: refuse,
    requireCurrent: refuse,
  };
}

async function requireNoNewMessage({ log }: Parts, id: string, last: EventRow): Promise<void> {
  const rows = await log.lastMessages(id, (await log.get(id)).last_offset, MESSAGES_READ);
  if (rows.findLast(isCustomers)?.id !== last.id) throw conversationChanged();
}

/** Nothing is committed, so words that only a commit would make true are never suggested. */
function whyUnusable({
  reply,
  withheld,
  forgetting,
  email,
  notes,
}: TurnPlan): NoSuggestion | undefined {
  if (withheld) return "withheld";
  if (reply.outcome !== "answered" && reply.outcome !== "asked") return "no_answer";
  const asked = awaitingOf(reply)?.kind;
  if (reply.discloses || asked === "person") return "no_answer";
  const setsOffCode = asked !== undefined && !PLAIN_QUESTIONS.includes(asked);
  const isFiled = notes.some(({ needsPerson }) => needsPerson);
  return setsOffCode || isFiled || forgetting || email ? "needs_action" : undefined;
}
