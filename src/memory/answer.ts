import type { Customer } from "../store/index.js";
import { findDates, type Language, truncateTokens } from "../text/index.js";
import type { Context } from "./context.js";
import { partsOf } from "./facts/attributes.js";
import { isSameKind, shareIn, sharesTopic } from "./facts/changes/likeness.js";
import { describeFact } from "./facts/describe.js";
import { scoresOf } from "./facts/reading/scores.js";
import { isSmallTalk } from "./facts/small-talk.js";
import type { Query } from "./search/query.js";
import { type FactMatch, matchFacts, matchMessages, outdatedMessages } from "./search/rank.js";
import type { Recollection } from "./search/recollection.js";
import { FACTS_CONSIDERED, queryFor } from "./search/search.js";
import type { KeptMessage } from "./storage/entries.js";
import type { Answer, Fact, Message } from "./types.js";

/** With no model to judge it, an answer must be clearer than a hint for a prompt. */
const CLEAR = 1.5;
const QUOTED_TOKENS = 100;
const MOST_VALUES = 6;
const LATEST_MESSAGES = 200;

function isStatement({ role, text }: KeptMessage): boolean {
  if (role !== "customer" || isSmallTalk(text) || /[?？]\s*$/.test(text)) return false;
  const { asks, recalls } = scoresOf(text);
  return asks + recalls < 0.5;
}

/** "What is my favourite colour?" is not answered by a favourite drink. */
function fitsTopic({ attribute, quote }: Fact, wanted: string): boolean {
  const { topic } = partsOf(wanted);
  if (!topic || shareIn(topic, quote) === 1) return true;
  return sharesTopic(attribute, wanted) ?? partsOf(wanted).name !== "favourite";
}

/** All of a customer's allergies answer "what am I allergic to?", not only the nearest. */
function factAnswer(matches: FactMatch[], { wanted }: Query): Answer | undefined {
  const { attribute } = wanted;
  // A question that names an attribute is answered by that attribute, or by no fact.
  const fitting = matches.filter(({ fact, named, relevance }) =>
    attribute ? named && fitsTopic(fact, attribute) : relevance >= CLEAR,
  );
  const [first, ...rest] = fitting.map(({ fact }) => fact);
  if (!first) return undefined;
  const listsAll = attribute && first.category !== "event";
  const others = rest.filter(({ subject }) => listsAll && subject === first.subject);
  return { kind: "fact", fact: first, others: others.slice(0, MOST_VALUES) };
}

function messageAnswer(message: Message | undefined): Answer | null {
  if (!message) return null;
  const { id, at, role, text } = message;
  return { kind: "message", message: { id, at, role, text } };
}

/** For a question with no subject, such as 我上次说的是哪天. */
function latestSaid({ messages }: Recollection, wantsDay: boolean, timeZone: string) {
  const recent = messages
    .all()
    .sort((a, b) => a.at - b.at)
    .slice(-LATEST_MESSAGES);
  return recent.findLast(
    (message) =>
      isStatement(message) &&
      (!wantsDay || findDates(message.text, { now: message.at, timeZone }).length > 0),
  );
}

/** For "where did I live before?". */
function formerFact({ history }: Recollection, { wanted, person }: Query): Fact | undefined {
  return history.facts.findLast(
    ({ replacedAt, subject, attribute }) =>
      replacedAt !== null && subject === person && isSameKind(attribute, wanted.attribute ?? ""),
  );
}

export async function answer(
  context: Context,
  customer: Customer,
  question: string,
): Promise<Answer | null> {
  const { recollection } = await context.cache.open(customer);
  const asked = await queryFor(context, recollection, question);
  const { wanted } = asked;
  if (wanted.last) {
    return messageAnswer(latestSaid(recollection, wanted.last === "day", context.timeZone()));
  }
  const former = wanted.earlier && formerFact(recollection, asked);
  if (former) return messageAnswer(recollection.messages.get(former.messageId ?? ""));

  const isAbout = wanted.about && !wanted.attribute;
  const query = isAbout ? await queryFor(context, recollection, wanted.about) : asked;
  const facts = matchFacts(recollection, query, context.runtime.now(), FACTS_CONSIDERED);
  const known = factAnswer(facts, query);
  if (known) return known;
  // A message whose fact was just turned down is about another person or topic.
  const turnedDown = facts.filter(({ fact }) => isSameKind(fact.attribute, wanted.attribute ?? ""));
  const passedOver = new Set([
    ...outdatedMessages(recollection, query),
    ...turnedDown.map(({ fact }) => fact.messageId),
  ]);
  const usable = (message: KeptMessage) => !passedOver.has(message.id) && isStatement(message);
  const said = matchMessages(recollection, query, [], 5, usable);
  const clear = said.find(({ relevance }) => relevance >= CLEAR);
  return messageAnswer(clear && recollection.messages.get(clear.hit.id));
}

/** The customer's own sentences are quoted, and bare values of one attribute share a sentence. */
function describeFacts(facts: Fact[], language: Language): string {
  const list = new Intl.ListFormat(language);
  const quotes = facts
    .filter(({ verbatim }) => verbatim)
    .map((fact) => describeFact(fact, language));
  const told =
    language === "zh" ? `您说过：${quotes.join("、")}。` : `You told me: ${list.format(quotes)}.`;
  const bare = facts.filter(({ verbatim }) => !verbatim);
  const sentences = [...new Set(bare.map(({ attribute }) => attribute))].flatMap((attribute) => {
    const alike = bare.filter((fact) => fact.attribute === attribute);
    const value = list.format(alike.map((fact) => fact.value));
    return alike.slice(0, 1).map((fact) => describeFact({ ...fact, value }, language));
  });
  return [...(quotes.length > 0 ? [told] : []), ...sentences].join(language === "zh" ? "" : " ");
}

export function describeAnswer(answer: Answer, language: Language, timeZone: string): string {
  if (answer.kind === "fact") return describeFacts([answer.fact, ...answer.others], language);
  const { at, text } = answer.message;
  const day = new Intl.DateTimeFormat(language, { dateStyle: "long", timeZone }).format(at);
  const start = truncateTokens(text, QUOTED_TOKENS);
  const words = start === text ? text : `${start}…`;
  return language === "zh" ? `您在${day}说过：“${words}”` : `On ${day} you said: “${words}”`;
}
