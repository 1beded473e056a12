import { quantize } from "../search/index.js";
import type { Customer } from "../store/index.js";
import { estimateTokens, fold, truncateTokens } from "../text/index.js";
import type { Context } from "./context.js";
import { attributesIn, weightOf } from "./facts/attributes.js";
import { mayHoldFacts } from "./facts/extract.js";
import { CUSTOMER } from "./facts/people.js";
import { NOTHING_WANTED } from "./facts/reading/read-question.js";
import { isSmallTalk } from "./facts/small-talk.js";
import { unreadIds } from "./facts/unread.js";
import type { Query } from "./search/query.js";
import {
  matchFacts,
  matchMessages,
  matchSummaries,
  messageHit,
  outdatedMessages,
} from "./search/rank.js";
import type { Recollection } from "./search/recollection.js";
import { FACTS_CONSIDERED, queryFor } from "./search/search.js";
import { contentTerms } from "./search/words.js";
import type { Fact, Hit, Recall, RecallRequest, Summary } from "./types.js";

const MOST_MESSAGES = 10;
const LONGEST_HIT_TOKENS = 120;
/** For the date and the speaker that a prompt puts before each line. */
const LINE_TOKENS = 8;
/** A fact is mostly a clause of some message, so only the best few come before the messages. */
const LEADING_FACTS = 2;
const FACTS_SHARE = 0.5;
const STATE_SHARE = 0.3;
const UNREAD_SHARE = 0.5;
/** A state holds many words, so a fact shares few of them. */
const RELEVANT_TO_STATE = 0.5;

export function weightiestFirst(facts: Fact[], now: number): Fact[] {
  return facts.toSorted((a, b) => weightOf(b, now) - weightOf(a, now) || b.at - a.at);
}

function costOf(lines: { text: string }[]): number {
  return lines.reduce((sum, { text }) => sum + estimateTokens(text) + LINE_TOKENS, 0);
}

function fitting<Line extends { text: string }>(lines: Line[], tokens: number): Line[] {
  let left = tokens;
  return lines.filter((line) => {
    const cost = costOf([line]);
    if (cost > left) return false;
    left -= cost;
    return true;
  });
}

/** An allergy is never dropped for want of room; other standing facts are. */
function standingFacts(recollection: Recollection, now: number, tokens: number): Fact[] {
  const standing = recollection.currentFacts(now).filter((fact) => fact.standing);
  const allergies = standing.filter(({ attribute }) => attribute === "allergy").slice(-40);
  const others = standing.filter(({ attribute }) => attribute !== "allergy");
  return [...allergies, ...fitting(weightiestFirst(others, now), tokens - costOf(allergies))];
}

function summaryOf(recollection: Recollection, request: RecallRequest): Summary | null {
  const kept = recollection.summaries.get(request.conversation);
  if (!kept?.text || kept.messageIds.every((id) => request.exclude.includes(id))) return null;
  const { conversation, text, messageIds, by } = kept;
  return { conversation, text, messageIds, by };
}

function relevantHits(
  recollection: Recollection,
  query: Query,
  request: RecallRequest,
  { now, tokens }: { now: number; tokens: number },
): Hit[] {
  const relevant = (matches: { hit: Hit; relevance: number }[]): Hit[] =>
    matches
      .filter(({ relevance }) => relevance >= 1)
      .map(({ hit }) => ({ ...hit, text: truncateTokens(hit.text, LONGEST_HIT_TOKENS) }));
  const matched = matchFacts(recollection, query, now, FACTS_CONSIDERED);
  const facts = relevant(matched.filter(({ fact }) => !fact.standing));
  const first = fitting(facts.slice(0, LEADING_FACTS), tokens * FACTS_SHARE);

  const leftOut = new Set([...request.exclude, ...outdatedMessages(recollection, query)]);
  const messages = matchMessages(
    recollection,
    query,
    matched,
    MOST_MESSAGES,
    ({ id, text }) => !leftOut.has(id) && text !== request.text && !isSmallTalk(text),
  ).map(({ hit, relevance, inContext }) => ({ hit, relevance: Math.max(relevance, inContext) }));
  const summaries = matchSummaries(recollection, query, 2).filter(
    ({ hit }) => hit.conversation !== request.conversation,
  );
  const said = new Map(relevant([...messages, ...summaries]).map((hit) => [hit.text, hit]));
  const shown = fitting([...said.values()], tokens - costOf(first));
  const others = facts.filter((fact) => !first.includes(fact));
  return [...first, ...fitting(others, tokens - costOf([...first, ...shown])), ...shown];
}

/** Whether memory holds anything beyond what the prompt already has. */
function holdsMore({ messages, statements }: Recollection, { exclude }: RecallRequest): boolean {
  return statements.size > 0 || messages.size > exclude.filter((id) => messages.get(id)).length;
}

/** A flow's state finds facts by its words alone, which costs no second embedding. */
function factsForState(recollection: Recollection, state: string, now: number): Hit[] {
  const words = fold(state).replaceAll("_", " ");
  const terms = [...new Set(contentTerms(words))];
  const query = {
    folded: words,
    wanted: NOTHING_WANTED,
    attributes: attributesIn(words).names,
    person: CUSTOMER,
    terms,
    speakers: [],
    periods: [],
    asksWhen: false,
    vector: undefined,
  };
  return matchFacts(recollection, query, now, FACTS_CONSIDERED)
    .filter(({ fact, relevance }) => !fact.standing && relevance >= RELEVANT_TO_STATE)
    .map(({ hit }) => hit);
}

async function hitsForMessage(
  context: Context,
  recollection: Recollection,
  request: RecallRequest,
  tokens: number,
): Promise<Hit[]> {
  if (isSmallTalk(request.text)) return [];
  const query = await queryFor(context, recollection, request.text);
  if (query.vector && query.speakers.length === 0) {
    const { model, values } = query.vector;
    context.recentVectors.set(request.text, { model, bytes: quantize(values) });
  }
  if (!holdsMore(recollection, request)) return [];
  return relevantHits(recollection, query, request, { now: context.runtime.now(), tokens });
}

/** Until the chat model has read a message for facts, a prompt gets the message itself. */
async function unreadHits(
  context: Context,
  customer: Customer,
  { messages }: Recollection,
  { exclude }: RecallRequest,
): Promise<Hit[]> {
  if (messages.size === exclude.filter((id) => messages.get(id)).length) return [];
  const ids = (await unreadIds(context, customer)).filter((id) => !exclude.includes(id));
  return ids
    .flatMap((id) => messages.get(id) ?? [])
    .filter((message) => message.role === "customer" && mayHoldFacts(message))
    .map((message) => ({
      ...messageHit(message, 1),
      text: truncateTokens(message.text, LONGEST_HIT_TOKENS),
    }));
}

export async function recall(
  context: Context,
  customer: Customer,
  request: RecallRequest,
): Promise<Recall> {
  const { recallTokens, summaryTokens } = context.policy(request.agent);
  const { recollection } = await context.cache.open(customer);
  const summary = summaryTokens > 0 ? summaryOf(recollection, request) : null;
  if (recallTokens === 0) return { standing: [], recalled: [], summary };

  const now = context.runtime.now();
  const standing = standingFacts(recollection, now, recallTokens);
  const room = recallTokens - costOf(standing);
  const latestFirst = (await unreadHits(context, customer, recollection, request)).reverse();
  const unread = fitting(latestFirst, room * UNREAD_SHARE).reverse();
  const tokens = room - costOf(unread);
  const byState = request.context ? factsForState(recollection, request.context, now) : [];
  const forFlow = fitting(byState, tokens * STATE_SHARE);
  const forMessage = await hitsForMessage(context, recollection, request, tokens - costOf(forFlow));
  const recalled = new Map([...forMessage, ...forFlow, ...unread].map((hit) => [hit.id, hit]));
  return { standing, recalled: [...recalled.values()], summary };
}
