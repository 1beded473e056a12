import { findDates, fold } from "../../../text/index.js";
import type { Fact } from "../../types.js";
import { isVital, partsOf } from "../attributes.js";
import { personIn } from "../people.js";
import { chanceOfFact, LIKELY } from "../reading/labels.js";
import type { Meanings } from "../reading/meanings.js";
import type { MessageReading, ScoredClause } from "../reading/read-message.js";
import { trimmed } from "../reading/read-told.js";
import { likeliestValue } from "../reading/spans.js";
import { wordsIn } from "../reading/words.js";
import type { Proposal } from "../write-policy.js";
import { newWordsIn, saysSame, shareIn } from "./likeness.js";

const WRITTEN_DATE = /\d{4}-\d\d-\d\d/;
/** A clause with no more words than this beside its value, such as "I meant 9", adds nothing. */
const BARE = 3;

/** A denial is whole in itself. Beside one, only a clause that states something gives a new value. */
function clausesToSearch(fact: Fact, { statements, told }: MessageReading): ScoredClause[] {
  const denial = told.find(
    ({ cues, values }) =>
      cues.ends >= LIKELY && values.length > 0 && values.every((one) => saysSame(one, fact.value)),
  );
  if (!denial) return statements;
  return statements.filter(
    ({ text, scores }) => trimmed(text) !== denial.quote && chanceOfFact(scores) >= LIKELY,
  );
}

/** Of each clause's likeliest value, the one that best stands like a value and means like this one. */
function newValue(
  fact: Fact,
  reading: MessageReading,
  meanings: Meanings,
): { quote: string; value: string } | undefined {
  const { text } = reading;
  const found = clausesToSearch(fact, reading).flatMap((clause) => {
    const start = text.indexOf(clause.text);
    const within = { start, end: start + clause.text.length };
    const span = likeliestValue(text, partsOf(fact.attribute).name, within, meanings);
    if (!span) return [];
    const value = text.slice(span.start, span.end);
    if (saysSame(fact.value, value)) return [];
    const words = newWordsIn(clause.text, fact);
    const score = span.chance + meanings.likeness(fact.value, words);
    return [{ quote: trimmed(clause.text), value, score }];
  });
  return found.sort((a, b) => b.score - a.score)[0];
}

/** Another fact of this one's kind, from words that need not show the kind: "we moved. boise now". */
export function successorOf(
  fact: Fact,
  reading: MessageReading,
  meanings: Meanings,
): Proposal | undefined {
  const found = newValue(fact, reading, meanings);
  if (!found) return undefined;
  const { quote, value } = found;
  const { subject, attribute } = fact;
  const common = { subject, attribute, quote, carries: fact.value, effect: "add" } as const;
  // "That's my husband, not me" moves the fact to him.
  const person = personIn(fold(value));
  if (person && isVital(fact)) return { ...common, subject: person, value: fact.value };
  // Of a plan, "I meant Thursday" changes the day and keeps the rest.
  if (WRITTEN_DATE.test(fact.value) && findDates(value, { now: 0, timeZone: "UTC" }).length > 0) {
    return { ...common, value: fact.value.replace(WRITTEN_DATE, () => value) };
  }
  const saysMore = wordsIn(quote).length - wordsIn(value).length > BARE;
  return { ...common, value, verbatim: saysMore && shareIn(fact.value, quote) < 0.5 };
}
