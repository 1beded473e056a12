import { nothingFound, type SearchResult } from "../../knowledge/index.js";
import { recentWindow, statesFacts } from "../../memory/index.js";
import type { Answer, Fact, Recall } from "../../memory/types.js";
import { truncateTokens } from "../../text/index.js";
import { describeRun, openRun, runsOf } from "../flows/index.js";
import { eventToAskAfter } from "./character.js";
import type { Said, TurnContext } from "./context.js";
import type { Decision, Evidence } from "./decide.js";
import type { Heard } from "./hear.js";
import type { Explanation } from "./trace.js";

const PASSAGES = 4;
const EXCERPT_TOKENS = 24;

const NOTHING_RECALLED: Recall = { standing: [], recalled: [], summary: null };

export interface Recalled extends Evidence {
  /** The turns that a prompt holds word for word. */
  recent: Said[];
  memories: Recall;
  /** What memory says to a question about the customer's own past. */
  ownPast: Answer | null;
  /** What a companion asks after, when a sitting begins. */
  event: Fact | null;
}

/** Searches the documents and the customer's memory side by side, as far as the decision needs. */
export async function recall(
  turn: TurnContext,
  heard: Heard,
  decided: Decision | undefined,
): Promise<Recalled> {
  const { customer, memory } = turn;
  const recent = recentWindow(turn.history, turn.agent.memory);
  const modelMayWrite = turn.models.chat() && (!decided || decided.kind === "converse");
  const [found, memories, ownPast, event] = await Promise.all([
    decided ? nothingFound() : turn.trace.stage("search", () => search(turn, heard), explainSearch),
    modelMayWrite ? remember(turn, heard, recent) : NOTHING_RECALLED,
    customer && heard.memoryRequest?.kind === "question"
      ? memory.answer(customer, turn.text)
      : null,
    eventToAskAfter(turn),
  ]);
  return {
    found,
    recent,
    memories,
    ownPast,
    event,
    remembers: ownPast !== null,
    statesFacts: !heard.cues.isQuestion && statesFacts(turn.text),
  };
}

async function search(
  { knowledge, signal, language }: TurnContext,
  heard: Heard,
): Promise<SearchResult> {
  const { question, scope, everyScope } = heard;
  if (everyScope.length === 0)
    return knowledge.search(question, { top: PASSAGES, scope, language, signal });
  const each = await Promise.all(
    everyScope.map((one) => knowledge.search(question, { top: 1, scope: one, language, signal })),
  );
  const answered = each.filter(({ answerable }) => answerable);
  return { ...(answered[0] ?? nothingFound()), hits: answered.flatMap(({ hits }) => hits) };
}

async function remember(turn: TurnContext, heard: Heard, recent: Said[]): Promise<Recall> {
  const { customer, agent, conversation } = turn;
  if (!customer) return NOTHING_RECALLED;
  const exclude = recent.map(({ id }) => id);
  const run = openRun(runsOf(turn));
  const context = run && describeRun(turn, run);
  const request = { agent: agent.id, conversation, text: heard.question, context, exclude };
  const read = async () => withoutCrises(turn, await turn.memory.recall(customer, request));
  return turn.trace.stage("memory", read, explainMemory);
}

/** Imported transcripts and reviews come into memory without passing the gate. */
function withoutCrises({ safety }: TurnContext, memories: Recall): Recall {
  const recalled = memories.recalled.filter(({ text }) => !safety.statesCrisis(text));
  return { ...memories, recalled };
}

function explainSearch(found: SearchResult): Explanation {
  const verdict = found.answerable ? "answerable" : "not answerable";
  return {
    decision: `${verdict} (${found.confidence.toFixed(2)}), ${found.method}, reranking ${found.reranking}`,
    evidence: found.hits.map(
      ({ score, document, text }) => `${score.toFixed(2)} ${document}: ${excerpt(text)}`,
    ),
  };
}

function explainMemory({ standing, recalled, summary }: Recall): Explanation {
  return {
    decision: `${standing.length} standing, ${recalled.length} recalled${summary ? ", a summary" : ""}`,
    evidence: [...standing, ...recalled].map(({ text }) => excerpt(text)),
  };
}

function excerpt(text: string): string {
  return truncateTokens(text.replace(/\s+/g, " "), EXCERPT_TOKENS);
}
