import type { Customer } from "../store/index.js";
import { findDates, type Language, truncateTokens } from "../text/index.js";
import type { Context } from "./context.js";
import { attributesIn, partsOf } from "./facts/attributes.js";
import { describeFact } from "./facts/describe.js";
import { isSmallTalk } from "./facts/small-talk.js";
import { type FactMatch, matchFacts, matchMessages, outdatedMessages } from "./search/rank.js";
import type { Recollection } from "./search/recollection.js";
import { FACTS_CONSIDERED, queryFor } from "./search/search.js";
import { contentTerms } from "./search/words.js";
import type { KeptMessage } from "./storage/entries.js";
import type { Answer, Message } from "./types.js";

/** With no model to judge it, an answer must be clearer than a hint for a prompt. */
const CLEAR = 1.5;
const QUOTED_TOKENS = 100;
const MOST_VALUES = 6;
/** The words that make it a question about the past, and say nothing of its subject. */
const FRAME =
  /\b(?:(?:do|can) you (?:still )?(?:remember|recall|know)|remind me|tell me|(?:did|have) i (?:say|said|tell you|told you|mention(?:ed)?)|i (?:said|told you|mentioned)|last time|earlier|again)\b|你?[还還]?[记記]得|你知道|上一?次|之前|[刚剛]才|(?:[跟和]你)?(?:[说說]|提|告[诉訴]你)[过過到]?的?|[来來][着著]/gi;
const ASKS_DAY =
  /\b(?:when|(?:what|which) (?:day|date))\b|哪一?天|[几幾][号號]|什[么麼][时時]候|[周週][几幾]/i;
const ASKS = /[?？]\s*$|[吗嗎]\W*$|哪|什[么麼]|^(?:what|where|when|which|who)\b/i;
const ASKS_LAST_WORDS = /\bwhat\b|什[么麼]|啥/i;

function isStatement({ role, text }: KeptMessage): boolean {
  return role === "customer" && !isSmallTalk(text) && !ASKS.test(text);
}

/** "What is my favourite colour?" is not answered by a favourite drink. */
function fitsTopic({ fact, named, relevance }: FactMatch, unexplained: string[]): boolean {
  const { name, topic } = partsOf(fact.attribute);
  const isNarrow = topic && ["favourite", "size", "detail"].includes(name);
  const words = contentTerms(topic);
  const isAnother = unexplained.length > 0 && !words.some((word) => unexplained.includes(word));
  if (isNarrow && isAnother) return false;
  return named || relevance >= CLEAR;
}

/** All of a customer's allergies answer "what am I allergic to?", not only the nearest. */
function factAnswer(matches: FactMatch[], folded: string): Answer | undefined {
  const { names, rest } = attributesIn(folded);
  const fitting = matches.filter((match) => fitsTopic(match, contentTerms(rest)));
  // A question that names an attribute is answered by that attribute, or by no fact.
  const [first] = names.length > 0 ? fitting.filter(({ named }) => named) : fitting;
  if (!first) return undefined;
  const alike = ({ fact }: FactMatch): boolean =>
    fact.attribute === first.fact.attribute && fact.subject === first.fact.subject;
  const values = first.named && first.fact.category !== "event" ? fitting.filter(alike) : [first];
  const others = values.filter((match) => match !== first).slice(0, MOST_VALUES);
  return { kind: "fact", fact: first.fact, others: others.map(({ fact }) => fact) };
}

function messageAnswer(message: Message | undefined): Answer | null {
  if (!message) return null;
  const { id, at, role, text } = message;
  return { kind: "message", message: { id, at, role, text } };
}

/** For a question with no subject, such as 我上次说的是哪天. */
function latestSaid(recollection: Recollection, question: string, timeZone: string) {
  const wantsDay = ASKS_DAY.test(question);
  if (!wantsDay && !ASKS_LAST_WORDS.test(question)) return undefined;
  const recent = recollection.messages
    .all()
    .sort((a, b) => a.at - b.at)
    .slice(-200);
  return recent.findLast(
    (message) =>
      isStatement(message) &&
      (!wantsDay || findDates(message.text, { now: message.at, timeZone }).length > 0),
  );
}

export async function answer(
  context: Context,
  customer: Customer,
  question: string,
): Promise<Answer | null> {
  const { recollection } = await context.cache.open(customer);
  const subject = question.replace(FRAME, " ");
  const hasSubject =
    contentTerms(subject.replace(ASKS_DAY, " ")).length > 0 ||
    attributesIn(subject.toLowerCase()).names.length > 0;
  if (!hasSubject) return messageAnswer(latestSaid(recollection, question, context.timeZone()));

  const query = await queryFor(context, recollection, subject);
  const facts = matchFacts(recollection, query, context.runtime.now(), FACTS_CONSIDERED);
  const known = factAnswer(facts, query.folded);
  if (known) return known;
  const outdated = outdatedMessages(recollection, query);
  // A message whose fact was just turned down is about another person or topic.
  const { names } = attributesIn(query.folded);
  const turnedDown = facts.filter(({ fact }) => names.includes(partsOf(fact.attribute).name));
  const passedOver = new Set([...outdated, ...turnedDown.map(({ fact }) => fact.messageId)]);
  const usable = (message: KeptMessage) => !passedOver.has(message.id) && isStatement(message);
  const said = matchMessages(recollection, query, [], 5, usable);
  const clear = said.find(({ relevance }) => relevance >= CLEAR);
  return messageAnswer(clear && recollection.messages.get(clear.hit.id));
}

export function describeAnswer(answer: Answer, language: Language, timeZone: string): string {
  if (answer.kind === "fact") {
    const values = [answer.fact, ...answer.others].map(({ value }) => value);
    const value = new Intl.ListFormat(language).format(values);
    return describeFact({ ...answer.fact, value }, language);
  }
  const { at, text } = answer.message;
  const day = new Intl.DateTimeFormat(language, { dateStyle: "long", timeZone }).format(at);
  const start = truncateTokens(text, QUOTED_TOKENS);
  const words = start === text ? text : `${start}…`;
  return language === "zh" ? `您在${day}说过：“${words}”` : `On ${day} you said: “${words}”`;
}
