import type { Customer } from "../../store/index.js";
import type { Context } from "../context.js";
import type { Hit, SearchOptions } from "../types.js";
import { type Query, readQuery } from "./query.js";
import { matchFacts, matchMessages, matchSummaries } from "./rank.js";
import type { Recollection } from "./recollection.js";

export const FACTS_CONSIDERED = 20;

export function queryFor(
  context: Context,
  { speakers }: Recollection,
  text: string,
): Promise<Query> {
  const { runtime, models, timeZone } = context;
  const moment = { now: runtime.now(), timeZone: timeZone() };
  const embedders = { embedder: models.embedder(), builtInEmbedder: models.builtInEmbedder() };
  return readQuery(text, { ...moment, ...embedders, speakers, log: runtime.log });
}

export async function search(
  context: Context,
  customer: Customer,
  text: string,
  { top = 10, kind }: SearchOptions = {},
): Promise<Hit[]> {
  const { recollection } = await context.cache.open(customer);
  const query = await queryFor(context, recollection, text);
  const hitsOf = (matches: { hit: Hit }[]) => matches.slice(0, top).map(({ hit }) => hit);
  if (kind === "summary") return hitsOf(matchSummaries(recollection, query, top));
  const now = context.runtime.now();
  const facts = matchFacts(recollection, query, now, Math.max(top, FACTS_CONSIDERED));
  if (kind === "fact") return hitsOf(facts);
  const messages = matchMessages(recollection, query, facts, top);
  if (kind === "message") return hitsOf(messages);

  // A fact or summary repeats its messages, so it gets a place only if they leave one free.
  const unsourced = facts.filter(({ fact, relevance }) => !fact.messageId && relevance >= 1);
  const derived = [...facts, ...matchSummaries(recollection, query, top)];
  const chosen = hitsOf([...new Set([...unsourced, ...messages, ...derived])]);
  return chosen.sort((a, b) => b.score - a.score);
}
