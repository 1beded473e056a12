import { topSlots } from "../../search/index.js";
import { fold } from "../../text/index.js";
import { partsOf, weightOf } from "../facts/attributes.js";
import { AGENT, CUSTOMER, personIn } from "../facts/people.js";
import type { Entry, KeptMessage } from "../storage/entries.js";
import type { Fact, Hit } from "../types.js";
import type { EntryIndex } from "./entry-index.js";
import type { Query } from "./query.js";
import { rankMessages } from "./rank-messages.js";
import type { Recollection } from "./recollection.js";

/** An entry bears on a query if it holds this share of its words, or is this near in meaning. */
const RELEVANT = { words: 0.3, cosine: 0.3 };
const NEARBY_SHARE = 0.6;
const NAMED_ATTRIBUTE = 1;
/** What is left of the score of a fact about someone else, and of words that no longer hold. */
const OTHER_SUBJECT = 0.5;
const OUTDATED = 0.6;
const PART_OF_MESSAGE = 1 / 3;
const MOST_OF_MESSAGE = 0.75;

export interface Match {
  hit: Hit;
  /** How far past the bar it is: from 1 up it is worth a place in a prompt. */
  relevance: number;
}

interface MessageMatch extends Match {
  /** Its relevance with the words around it: "Friday" answers a question that it does not repeat. */
  inContext: number;
}

export interface FactMatch extends Match {
  fact: Fact;
  /** The query names its attribute, as "where do I live?" does. */
  named: boolean;
}

function relevanceOf(words = 0, cosine = 0): number {
  const [byWords, byMeaning] = [words / RELEVANT.words, Math.max(cosine, 0) / RELEVANT.cosine];
  return Math.hypot(byWords, byMeaning);
}

function plainScores<Kind extends Entry>(
  index: EntryIndex<Kind>,
  { messages }: Recollection,
  query: Query,
) {
  // A few facts cannot tell a rare word from a common one; the messages can.
  const words = index.wordScores(messages.weigh(query.terms));
  const likeness = index.likeness(query);
  return (id: string) => {
    const slot = index.slotOf(id) ?? -1;
    const [word = 0, cosine] = [words[slot], likeness.of(slot)];
    return { score: word + Math.max(cosine, 0), relevance: relevanceOf(word, cosine) };
  };
}

function best<Kind extends Match>(matches: Kind[], top: number): Kind[] {
  const scored = matches.filter(({ hit }) => hit.score > 0);
  return scored.sort((a, b) => b.hit.score - a.hit.score || b.hit.at - a.hit.at).slice(0, top);
}

export function matchFacts(
  recollection: Recollection,
  query: Query,
  now: number,
  top: number,
): FactMatch[] {
  const facts = recollection.currentFacts(now);
  if (facts.length === 0) return [];
  const scoreOf = plainScores(recollection.statements, recollection, query);
  const { attributes, person } = query;
  const matches = facts.map((fact) => {
    const { id, text, at, messageId } = fact;
    const { score, relevance } = scoreOf(id);
    // "What is my dog called?" names the dog, and asks for a fact of the customer's.
    const isTheirs =
      [person, AGENT].includes(fact.subject) ||
      (fact.subject === CUSTOMER && personIn(fold(fact.quote)) === person);
    const named = isTheirs && attributes.includes(partsOf(fact.attribute).name);
    const share = isTheirs || person === CUSTOMER ? 1 : OTHER_SUBJECT;
    const fresh = weightOf(fact, now) / (fact.importance || 1);
    const total =
      (score * share + (named ? NAMED_ATTRIBUTE : 0)) * (0.7 + 0.3 * weightOf(fact, now));
    const messageIds = messageId ? [messageId] : [];
    const hit: Hit = { kind: "fact", id, text, score: total, at, messageIds };
    return { hit, fact, named, relevance: relevance * (0.8 + 0.2 * fresh) + Number(named) };
  });
  return best(matches, top);
}

export function matchSummaries(recollection: Recollection, query: Query, top: number): Match[] {
  const scoreOf = plainScores(recollection.summaries, recollection, query);
  const matches = recollection.summaries.all().map(({ id, text, at, messageIds, conversation }) => {
    const { score, relevance } = scoreOf(id);
    const hit: Hit = { kind: "summary", id, text, score, at, messageIds, conversation };
    return { hit, relevance };
  });
  return best(matches, top);
}

/** Messages that say little else than a replaced value, or that hold the one which is asked for. */
export function outdatedMessages({ history, messages }: Recollection, query: Query): Set<string> {
  if (query.wanted.earlier) return new Set();
  const outdated = history.facts.filter(({ replacedAt, messageId, quote, attribute }) => {
    if (replacedAt === null) return false;
    const share = quote.length / (messages.get(messageId ?? "")?.text.length ?? 1);
    const isAskedFor = query.attributes.includes(partsOf(attribute).name);
    return share > (isAskedFor ? PART_OF_MESSAGE : MOST_OF_MESSAGE);
  });
  return new Set(outdated.flatMap(({ messageId }) => messageId ?? []));
}

export function messageHit(message: KeptMessage, score: number): Hit {
  const { id, text, at, role, speaker, conversation } = message;
  return { kind: "message", id, text, score, at, messageIds: [id], role, speaker, conversation };
}

/** A fact whose attribute was asked for lifts the message that it came from. */
export function matchMessages(
  recollection: Recollection,
  query: Query,
  facts: FactMatch[],
  top: number,
  accept: (message: KeptMessage) => boolean = () => true,
): MessageMatch[] {
  const { messages } = recollection;
  const { words, wordsNearby, likeness, total } = rankMessages(recollection, query, top);
  const adjust = (id: string | null, change: (score: number) => number): void => {
    const slot = messages.slotOf(id ?? "");
    if (slot !== undefined) total[slot] = change(total[slot] ?? 0);
  };
  for (const id of outdatedMessages(recollection, query)) adjust(id, (score) => score * OUTDATED);
  for (const { fact, named } of facts) {
    if (named) adjust(fact.messageId, (score) => score + NAMED_ATTRIBUTE);
  }
  const accepts = (slot: number) => accept(messages.entries[slot] as KeptMessage);
  return topSlots(total, top, { accept: accepts }).map(({ slot, score }) => ({
    hit: messageHit(messages.entries[slot] as KeptMessage, score),
    relevance: relevanceOf(words[slot], likeness.of(slot)),
    inContext: relevanceOf((wordsNearby[slot] ?? 0) * NEARBY_SHARE, likeness.of(slot)),
  }));
}
