import { findDates, fold } from "../../../text/index.js";
import type { Fact } from "../../types.js";
import { isVital, partsOf } from "../attributes.js";
import { CUSTOMER, opensWithPerson } from "../people.js";
import { LIKELY, POSSIBLE, SURE } from "../reading/labels.js";
import type { Meanings } from "../reading/meanings.js";
import type { MessageReading } from "../reading/read-message.js";
import type { Told } from "../reading/read-told.js";
import { likeliestValue } from "../reading/spans.js";
import { wordsIn } from "../reading/words.js";
import { hasDate } from "./features.js";
import { type Known, messagesSince, saidSince } from "./known.js";
import { isLoose, isSameKind, saysSame, shareIn } from "./likeness.js";
import { type Bearing, chanceOfEnd } from "./relations.js";

/** From this chance an ordinary fact goes. It stays as history, and the reply says what changed. */
const ENDS = 0.4;
/** "I meant Lyon" may as well correct whatever was said after the fact. */
const ENDS_PAST_ASIDE = 0.6;
/** A vital fact needs more, and an allergy more again if something else has been said since. */
const ENDS_VITAL = 0.6;
const ENDS_EARLIER_ALLERGY = 0.9;
const ADDS = 0.6;
const BARE_MESSAGE = 7;

/** A message, with what it may do to each fact that it may be about. */
export interface Weighed {
  reading: MessageReading;
  known: Known;
  bearings: Bearing[];
  meanings: Meanings;
}

/** What a message does to the facts in force. */
export interface Verdict {
  ended: Fact[];
  /** A vital fact that it may end. It stays, and the customer is asked. */
  doubted?: Fact | undefined;
  /** The fact for which it gives another value, in its place or beside it. */
  followed?: Fact | undefined;
}

/** "My sister has moved" is not about the customer's home, nor "I hate nuts" about an allergy. */
function isPlainlyElsewhere(fact: Fact, { told }: MessageReading): boolean {
  // One clause may name the person, and the next give the value: "my wife retrained, now a vet".
  const isOfAnother = ({ subject }: Told): boolean => {
    const theirs = told.filter((each) => each.subject === subject);
    return (
      fact.subject === CUSTOMER &&
      subject !== CUSTOMER &&
      theirs.some(({ attribute }) => isSameKind(attribute, fact.attribute)) &&
      theirs.some(({ quote }) => opensWithPerson(fold(quote)))
    );
  };
  const isOfTaste = ({ attribute, values }: Told): boolean =>
    isVital(fact) &&
    ["likes", "dislikes", "favourite"].includes(partsOf(attribute).name) &&
    values.some((value) => shareIn(value, fact.value) > 0);
  // "Since the divorce I can't sleep" says more about the divorce, and revises nothing.
  const goesOn = ({ quote, old, cues }: Told): boolean =>
    shareIn(fact.value, quote) === 1 &&
    !old &&
    Math.max(cues.ends, cues.changes, cues.corrects, cues.adds) < LIKELY;
  const isElsewhere = (each: Told) => isOfAnother(each) || isOfTaste(each) || goesOn(each);
  return told.length > 0 && told.every(isElsewhere);
}

const isBare = ({ text, told }: MessageReading): boolean =>
  told.length === 0 && wordsIn(text).length <= BARE_MESSAGE;

/** A bare value that repeats the fact's ("no, just peanuts") or is a day for a size changes nothing. */
function givesNoOtherValue(fact: Fact, { reading, meanings }: Weighed): boolean {
  const { text, scores } = reading;
  if (!isBare(reading) || scores.ends >= LIKELY) return false;
  const whole = { start: 0, end: text.length };
  const span = likeliestValue(text, partsOf(fact.attribute).name, whole, meanings);
  const value = span ? text.slice(span.start, span.end) : "";
  const mayBeDay = isLoose(fact) || hasDate(fact.value) || fact.attribute === "birthday";
  const days = findDates(text, { now: 0, timeZone: "UTC" });
  const isDay = days.some(({ start, end }) => !span || (start < span.end && span.start < end));
  return saysSame(value, fact.value) || (isDay && !mayBeDay);
}

/** "Not allergic to pine nuts" mentions "nuts", and the other way round, without being about it. */
function namesSomethingLike({ value }: Fact, { told }: MessageReading): boolean {
  const named = told.flatMap(({ values, cues, old }) => (cues.ends >= LIKELY ? values : [old]));
  return named.some((words) => {
    const shares = [shareIn(words, value), shareIn(value, words)];
    return Math.max(...shares) > 0 && Math.min(...shares) < 1;
  });
}

/** "Actually I'm allergic to shellfish" may add one, and "not allergic to soy" ends only that. */
function statesAnotherAllergy({ told }: MessageReading): boolean {
  return told.some(
    ({ attribute, values, cues }) =>
      attribute === "allergy" && values.length > 0 && cues.corrects < SURE,
  );
}

/** Losing a vital fact could harm, so it must be clear that it is over, and which one is meant. */
function isClearlyOver(bearing: Bearing, { reading, known }: Weighed): boolean {
  const { fact } = bearing;
  const isAllergy = isSameKind(fact.attribute, "allergy");
  if (isAllergy && namesSomethingLike(fact, reading)) return false;
  if (shareIn(fact.value, reading.text) === 1) return chanceOfEnd(bearing) >= SURE;
  if (isAllergy && statesAnotherAllergy(reading)) return false;
  const alike = known.facts.filter(
    ({ subject, attribute }) => subject === fact.subject && isSameKind(attribute, fact.attribute),
  );
  const isJustTold =
    fact.messageId === known.earlier.at(-1)?.id && saidSince(fact, known).length === 0;
  const least = isAllergy && !isJustTold ? ENDS_EARLIER_ALLERGY : ENDS_VITAL;
  return alike.length === 1 && chanceOfEnd(bearing) >= least;
}

function mayBeOver(bearing: Bearing, { reading, known }: Weighed): boolean {
  const chance = chanceOfEnd(bearing);
  const isNamed = shareIn(bearing.fact.value, reading.text) === 1;
  if (isBare(reading) && !isNamed && messagesSince(bearing.fact, known) === undefined) return false;
  // Where it is open whether an allergy was replaced or added, the customer is asked.
  if (isVital(bearing.fact) && bearing.leaves < LIKELY) return chance >= POSSIBLE;
  if (isBare(reading) && saidSince(bearing.fact, known).length > 0)
    return chance >= ENDS_PAST_ASIDE;
  return chance >= Math.max(isVital(bearing.fact) ? LIKELY : ENDS, bearing.adds);
}

export function verdictOf(weighed: Weighed): Verdict {
  const open = weighed.bearings.filter(
    ({ fact }) => !isPlainlyElsewhere(fact, weighed.reading) && !givesNoOtherValue(fact, weighed),
  );
  const ranked = open.toSorted((a, b) => chanceOfEnd(a) - chanceOfEnd(b)).reverse();
  const [best] = ranked;
  if (!best || !mayBeOver(best, weighed)) {
    return { ended: [], followed: open.findLast(({ adds }) => adds >= ADDS)?.fact };
  }
  // One message seldom ends two facts, so a second needs more.
  const over = ranked.filter((each) => each === best || chanceOfEnd(each) >= SURE);
  const goes = (each: Bearing): boolean => !isVital(each.fact) || isClearlyOver(each, weighed);
  return {
    ended: over.filter(goes).map(({ fact }) => fact),
    doubted: over.find((each) => !goes(each))?.fact,
    followed: best.replaces + best.adds > best.retracts ? best.fact : undefined,
  };
}
