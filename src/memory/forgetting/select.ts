import { findMentions, fold } from "../../text/index.js";
import { attributes, attributesIn, partsOf } from "../facts/attributes.js";
import { valueWords } from "../facts/history.js";
import { AGENT, CUSTOMER, personIn } from "../facts/people.js";
import type { Query } from "../search/query.js";
import type { Recollection } from "../search/recollection.js";
import { contentTerms } from "../search/words.js";
import { type KeptMessage, type Statement, wordsOf } from "../storage/entries.js";

/** So near that the message is about the subject in other words, or in the other language. */
const SAME_SUBJECT = 0.46;
export const MOST_OF_THE_WORDS = 0.7;

export interface Selection {
  statements: Statement[];
  messages: KeptMessage[];
}

export function holds(text: string, words: string[], share = 1): boolean {
  if (words.length === 0) return false;
  const said = new Set(contentTerms(text));
  return words.filter((word) => said.has(word)).length >= words.length * share;
}

/** "My address", "my peanut allergy", "my sister's job": an attribute, perhaps narrowed. */
function byAttribute(
  { statements, messages }: Recollection,
  subject: string,
): Selection | undefined {
  const { names, rest } = attributesIn(subject);
  if (names.length === 0) return undefined;
  const person = personIn(rest);
  const narrowing = person ? [] : contentTerms(rest);
  const named = statements.all().filter((statement) => {
    const { name, topic } = partsOf(statement.attribute);
    const isTheirs = [person ?? CUSTOMER, AGENT].includes(statement.subject);
    const fits = narrowing.length === 0 || holds(`${topic} ${statement.value}`, narrowing, 0.5);
    return names.includes(name) && isTheirs && fits;
  });
  if (person || narrowing.length > 0) return { statements: named, messages: [] };

  const traces = names.flatMap((name) => attributes().get(name)?.traces ?? []);
  const givesAway = ({ role, text }: KeptMessage): boolean => {
    if (role !== "customer") return false;
    const folded = fold(text);
    const ownWords = folded.match(/\bmy (?:\w+ ?){1,3}|我[的家].{1,6}/g) ?? [];
    const isNamed = (words: string) =>
      !personIn(words) && attributesIn(words).names.some((name) => names.includes(name));
    return (
      (traces.some((trace) => trace.test(folded)) && !personIn(folded)) || ownWords.some(isNamed)
    );
  };
  return { statements: named, messages: messages.all().filter(givesAway) };
}

function byWords(recollection: Recollection, query: Query, byMeaning: boolean): Selection {
  const { statements, messages } = recollection;
  const share = query.terms.length > 3 ? MOST_OF_THE_WORDS : 1;
  const person = query.terms.length <= 3 ? personIn(query.folded) : undefined;
  const isOnlyPerson =
    person && !contentTerms(query.folded).some((term) => !personIn(term) && term.length > 1);
  const likeness = messages.likeness(byMeaning ? query : { vector: undefined });
  const words = messages.wordScores(query.terms.map((term) => [term, 1]));
  return {
    statements: statements
      .all()
      .filter(
        (each) =>
          holds(wordsOf(each), query.terms, share) || (isOnlyPerson && each.subject === person),
      ),
    messages: messages.all().filter((message, slot) => {
      if (likeness.of(slot) >= SAME_SUBJECT) return true;
      return (words[slot] ?? 0) > 0 && holds(message.text, query.terms, share);
    }),
  };
}

/** What speaks of a subject. `query.folded` is the subject. */
export function selectAbout(recollection: Recollection, query: Query): Selection {
  const named = byAttribute(recollection, query.folded);
  const isWholeAttribute = named && contentTerms(attributesIn(query.folded).rest).length === 0;
  if (isWholeAttribute) return named;
  const worded = byWords(recollection, query, !named);
  // "Forget that I live in Paris" also finds "I moved to Paris".
  const restated = recollection.statements
    .all()
    .filter(({ attribute }) => attributesIn(query.folded).names.includes(partsOf(attribute).name))
    .filter(({ value }) => holds(query.folded, valueWords(value)));
  return {
    statements: [...new Set([...(named?.statements ?? []), ...worded.statements, ...restated])],
    messages: worded.messages,
  };
}

export function selectExactly(
  { messages, statements }: Recollection,
  { messageIds, factIds }: { messageIds: string[]; factIds?: string[] },
): Selection {
  const isChosen = ({ id, messageId }: Statement): boolean =>
    factIds ? factIds.includes(id) : messageIds.includes(messageId ?? "");
  return {
    statements: statements.all().filter(isChosen),
    messages: messageIds.flatMap((id) => messages.get(id) ?? []),
  };
}

/** The addresses and phone numbers that a customer gave, which need not have become facts. */
function contactsIn({ role, text }: KeptMessage): string[] {
  if (role !== "customer") return [];
  return findMentions(text)
    .filter(({ type }) => type === "email" || type === "phone")
    .map(({ start, end }) => fold(text.slice(start, end)));
}

/** The messages of these statements, the replies to them, and whatever repeated their values. */
export function withEchoes(
  recollection: Recollection,
  { statements, messages }: Selection,
): string[] {
  const sources = new Set([
    ...messages.map(({ id }) => id),
    ...statements.flatMap(({ messageId }) => messageId ?? []),
  ]);
  const values = statements.map(({ value, at }) => ({ at, words: valueWords(value) }));
  const contacts = messages.flatMap(contactsIn);
  // A customer who asks about Shanghai's weather has not repeated where they live.
  const isTelling = (words: string[]) =>
    words.some((word) => /\d{3}/.test(word)) || words.length > 5;
  const repeats = ({ role, text, at }: KeptMessage): boolean =>
    values.some(
      (value) =>
        (role === "customer" ? isTelling(value.words) : at >= value.at) && holds(text, value.words),
    );

  const ids = new Set(sources);
  for (const conversation of recollection.threads.byId.keys()) {
    let answering = false;
    for (const message of recollection.threads.messagesOf(conversation)) {
      if (message.role === "customer") answering = sources.has(message.id);
      const hasContact = contacts.some((contact) => fold(message.text).includes(contact));
      if (answering || hasContact || repeats(message)) ids.add(message.id);
    }
  }
  return [...ids];
}
