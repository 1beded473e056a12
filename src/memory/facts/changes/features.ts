import { findDates, fold } from "../../../text/index.js";
import type { Fact } from "../../types.js";
import { holdsOneValue, isVital, partsOf, traitsOf } from "../attributes.js";
import { CUSTOMER, personIn, SOMEONE } from "../people.js";
import { kindLabels, type Sign } from "../reading/labels.js";
import type { Meanings } from "../reading/meanings.js";
import type { MessageReading } from "../reading/read-message.js";
import { ANY_VALUE, senseOf } from "../reading/word-sense.js";
import { wordsIn } from "../reading/words.js";
import { type Known, messagesSince, saidSince } from "./known.js";
import { isKin, isLoose, isSameKind, newWordsIn, shareIn, sharesTopic } from "./likeness.js";

/** A message, and a fact that it may be about. */
export interface Pair {
  reading: MessageReading;
  fact: Fact;
  known: Known;
  meanings: Meanings;
}

/** Named signs, each about 1 in size. The fitted network reads them in the order written here. */
export type Features = Record<string, number | boolean>;

const COSINE_SCALE = 4;

/** Log odds, bounded and scaled. */
function odds(probability = 0): number {
  return Math.log((probability + 0.003) / (1.003 - probability)) / 3;
}

const greatest = (values: number[]): number => Math.max(0, ...values);

/** What the message does, whichever fact it is about. */
function cues({ reading }: Pair): Features {
  const { revision, statements, scores, text } = reading;
  const inAnyClause = (sign: Sign): number =>
    odds(greatest([scores[sign], ...statements.map((clause) => clause.scores[sign])]));
  return {
    replaces: odds(revision.replaces),
    retracts: odds(revision.retracts),
    joins: odds(revision.adds),
    errand: odds(revision.errand),
    corrects: inAnyClause("corrects"),
    changes: inAnyClause("changes"),
    adds: inAnyClause("adds"),
    ends: inAnyClause("ends"),
    states: inAnyClause("states"),
    supposed: inAnyClause("supposed"),
    ofAnother: inAnyClause("other"),
    asks: odds(scores.asks),
    length: Math.log(wordsIn(text).length + 1) - 2,
  };
}

/** Whether the message speaks of the fact's kind, and of its person. */
function subjectMatter({ reading, fact }: Pair): Features {
  const { revision, statements, told, text } = reading;
  const { name } = partsOf(fact.attribute);
  const alike = told.filter(({ attribute }) => isKin(attribute, fact.attribute));
  const theirs = alike.filter(({ subject }) => subject === fact.subject || subject === SOMEONE);
  const same = theirs.filter(({ attribute }) => isSameKind(attribute, fact.attribute));
  const otherKinds = kindLabels().filter((kind) => !isKin(kind, name));
  const person = personIn(fold(text));
  return {
    kindOfMessage: odds(revision[name]),
    otherKindOfMessage: odds(greatest(otherKinds.map((kind) => revision[kind] ?? 0))),
    kindOfClause: odds(greatest(statements.map(({ scores }) => scores[name] ?? 0))),
    tellsKin: theirs.length > 0,
    tellsKind: same.length > 0,
    tellsItsPlace: same.some(
      ({ attribute }) => attribute === fact.attribute && holdsOneValue(attribute),
    ),
    tellsTopic: theirs.some(({ attribute }) => sharesTopic(attribute, fact.attribute)),
    tellsOtherTopic: alike.some(
      ({ attribute }) => sharesTopic(attribute, fact.attribute) === false,
    ),
    tellsOtherKind: told.length > alike.length,
    tellsOfAnother: alike.length > theirs.length,
    namesItsPerson: person === fact.subject,
    namesAnother: person !== undefined && person !== fact.subject,
    isCustomers: fact.subject === CUSTOMER,
  };
}

const hasFigure = (text: string): boolean => wordsIn(text).some(({ shape }) => shape === "0");
export const hasDate = (text: string): boolean =>
  findDates(text, { now: 0, timeZone: "UTC" }).length > 0;

/** The words, figures and dates that the message shares with the fact, and with what came since. */
function wording({ reading: { text, told }, fact, known }: Pair): Features {
  const since = saidSince(fact, known).join("\n");
  const rivals = known.facts.filter((each) => each !== fact);
  const valuesTold = (isEnded: boolean): string[] =>
    told.filter(({ cues }) => cues.ends > 0 === isEnded).flatMap(({ values }) => values);
  return {
    namesValue: shareIn(fact.value, text),
    namesAsFormer: greatest(told.map(({ old }) => shareIn(fact.value, old))),
    repeatsValue: greatest(valuesTold(false).map((value) => shareIn(fact.value, value))),
    endsOtherValue: valuesTold(true).some((value) => shareIn(value, fact.quote) === 0),
    namesRival: greatest(rivals.map(({ value }) => shareIn(value, text))),
    sharesWithQuote: shareIn(fact.quote, text),
    sharesWithSince: shareIn(text, since),
    figureInBoth: hasFigure(fact.value) && hasFigure(text),
    figureInOne: hasFigure(fact.value) !== hasFigure(text),
    figureSince: hasFigure(since) && hasFigure(text),
    dateInBoth: hasDate(fact.value) && hasDate(text),
    dateSince: hasDate(since) && hasDate(text),
  };
}

/** Whether the message is more like the fact, or like other facts and what was said since. */
function meaning({ reading, fact, known, meanings }: Pair): Features {
  const rivals = known.facts.filter((each) => each !== fact).map(({ quote }) => quote);
  const clauses = reading.statements.map(({ text }) => text);
  const likeness = (text: string, others: string[]): number =>
    COSINE_SCALE * meanings.likeness(text, others);
  const words = newWordsIn(clauses.join("\n"), fact);
  const soundsLike = (label: string): number =>
    odds(greatest(words.map((word) => senseOf(meanings.of(word))[label] ?? 0)));
  return {
    hasVectors: meanings.of(fact.quote) !== undefined,
    messageToQuote: likeness(reading.text, [fact.quote]),
    messageToValue: likeness(reading.text, [fact.value]),
    messageToSince: likeness(reading.text, saidSince(fact, known)),
    messageToRivals: likeness(reading.text, rivals),
    clauseToQuote: likeness(fact.quote, clauses),
    clauseToValue: likeness(fact.value, clauses),
    wordToValue: likeness(fact.value, words),
    givesValue: soundsLike(ANY_VALUE),
    givesValueOfKind: soundsLike(partsOf(fact.attribute).name),
  };
}

/** How lately the fact was told, and what sort of fact it is. */
function standing({ fact, known }: Pair): Features {
  const since = messagesSince(fact, known);
  const traits = traitsOf(fact.attribute);
  return {
    isInReach: since !== undefined,
    isJustTold: since === 0,
    nothingSince: since === 0 && saidSince(fact, known).length === 0,
    messagesSince: (since ?? 0) / 2,
    isLatest: fact.messageId === known.facts.at(-1)?.messageId,
    hasRivals: known.facts.length > 1,
    holdsOneValue: holdsOneValue(fact.attribute),
    isVital: isVital(fact),
    isLoose: isLoose(fact),
    isLifelong: traits?.lifelong ?? false,
    accumulates: traits?.accumulates ?? false,
  };
}

/** Every text whose vector the evidence for a pair needs. */
export function textsCompared({ reading, fact, known }: Pair): string[] {
  const clauses = reading.statements.map(({ text }) => text);
  const words = newWordsIn(clauses.join("\n"), fact);
  return [reading.text, ...clauses, ...words, fact.quote, fact.value, ...saidSince(fact, known)];
}

export function pairFeatures(pair: Pair): Float32Array {
  const groups = [cues, subjectMatter, wording, meaning, standing];
  return Float32Array.from(
    groups.flatMap((group) => Object.values(group(pair))),
    Number,
  );
}
