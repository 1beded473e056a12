import { isStopTerm, sentences, terms } from "../../text/index.js";
import type { ReadCall } from "./calls.js";
import { type Clause, hasTag } from "./clauses.js";
import { fieldsOf, wordsOf } from "./fields.js";
import { hasStrayAmount, identifiersIn, mentions, strayIdentifier } from "./particulars.js";
import { agreement, type TopicShares } from "./topics.js";
import type { Claim } from "./types.js";

/** A clause that may claim something, with what the rest of the reply adds. */
export interface Statement {
  clause: Clause;
  topic: TopicShares;
  identifiers: string[];
  /** Its sentence, or any part of the reply, asks for a yes or a detail first. */
  sentenceAsks: boolean;
  replyAsks: boolean;
  /** The reply says somewhere that something failed or waits. */
  admitsSetback: boolean;
}

export interface Facts {
  calls: readonly ReadCall[];
  handedOver: boolean;
  sources: readonly string[];
}

/** Low, because a clause's topic is often split between neighbours, such as change and update. */
const AGREES = 0.25;
const LIKELY = 0.5;
/** A source backs a clause that repeats it: this many subject words, and this share of them. */
const REPEATS = { terms: 4, share: 0.75 };

function subjectTerms(text: string): string[] {
  return [...new Set(terms(text))].filter((term) => !isStopTerm(term));
}

/** Whether the claim is about what this call's tool does. */
export function isAbout({ topic, clause }: Statement, call: ReadCall): boolean {
  if (call.status === "read") return false;
  // A claim that names no known action gets the benefit of the doubt.
  if (agreement(topic, { ...call.does, any: 1, other: 0.6 }) >= AGREES) return true;
  const name = subjectTerms(wordsOf(call.tool));
  const said = terms(clause.text);
  if (name.length > 0 && name.every((term) => said.includes(term))) return true;
  // "I've updated it" says too little: what was updated is the topic's to tell.
  const verbs = clause.tags.filter(({ group, name }) => group === "actions" && name !== "update");
  if (verbs.length > 0 && verbs.every(({ name }) => call.tags.includes(name))) return true;
  // A tool of no known kind backs a claim unless that is plainly about something else.
  const isVague = agreement(topic, { change: 1, update: 1, unlock: 1, block: 1 }) >= LIKELY;
  return (
    (call.does.other ?? 0) >= LIKELY && (isVague || Math.max(...Object.values(topic)) < LIKELY)
  );
}

function concerns(statement: Statement, calls: readonly ReadCall[]): boolean {
  if (calls.length === 0 || hasStrayAmount(statement.clause.text, calls)) return false;
  return strayIdentifier(statement.identifiers, calls) === undefined;
}

/** An earlier success does not cover a later attempt, unless the reply tells the two apart. */
function isSuperseded({ identifiers, admitsSetback }: Statement, tried: ReadCall[]): boolean {
  const last = tried.findLast(({ text }) => identifiers.every((one) => mentions(text, one)));
  return last !== undefined && last.status !== "done" && !admitsSetback;
}

function isShown({ topic, clause }: Statement, { shows, status }: ReadCall): boolean {
  // Nearly every record was once booked and paid for, which is no sign that the agent did so.
  const isOwnDeed = status === "read" && hasTag(clause, "i", "forYou");
  const routine = isOwnDeed ? { book: 0, pay: 0, unlock: 0, other: 0 } : {};
  return agreement(topic, { ...shows, ...routine }) >= AGREES;
}

function wasDone(statement: Statement, { calls }: Facts): boolean {
  const shown = calls.filter((call) => isShown(statement, call));
  const tried = calls.filter((call) => isAbout(statement, call));
  if (isSuperseded(statement, tried)) return false;
  return concerns(statement, [...tried.filter(({ status }) => status === "done"), ...shown]);
}

/** That an order was placed or paid for is plain from its record, which need not say so. */
function isOnRecord(statement: Statement, { calls }: Facts): boolean {
  if (agreement(statement.topic, { book: 1, pay: 1, other: 1, any: 1 }) < LIKELY) return false;
  if (calls.some((call) => call.status !== "done" && isAbout(statement, call))) return false;
  return concerns(
    statement,
    calls.filter(({ status }) => status === "read" || status === "done"),
  );
}

/** "Your order is confirmed" describes an order that was looked up, and announces nothing new. */
function describesRecord({ clause, topic }: Statement, { calls }: Facts): boolean {
  const isNews = hasTag(clause, "i", "we", "forYou", "have", "now");
  if (isNews || !hasTag(clause, "order") || (topic.book ?? 0) < LIKELY) return false;
  return calls.some(
    ({ status, args }) =>
      status === "read" && fieldsOf(args).some(({ value }) => identifiersIn(value).length > 0),
  );
}

/** No document can say what the agent itself did, so the first person never counts. */
function repeats({ clause }: Statement, texts: readonly string[]): boolean {
  const own = subjectTerms(clause.text);
  if (own.length < REPEATS.terms || hasTag(clause, "i", "forYou")) return false;
  return texts
    .flatMap((text) => sentences(text))
    .some(({ text }) => {
      const theirs = new Set(terms(text));
      return own.filter((term) => theirs.has(term)).length >= own.length * REPEATS.share;
    });
}

/** Which readings of the statement the record bears out. */
export function backedReadings(statement: Statement, facts: Facts): Record<Claim, boolean> {
  const { calls, handedOver, sources } = facts;
  const did = (topic: TopicShares) =>
    calls.some(({ status, does }) => status === "done" && agreement(topic, does) >= LIKELY);
  const waiting = calls.filter(({ status }) => status === "waiting");
  const lodged = handedOver || did({ ticket: 1 }) || calls.some(({ showsPending }) => showsPending);
  const withStaff = lodged || waiting.length > 0;
  const toldStaff =
    withStaff && agreement(statement.topic, { handoff: 1, ticket: 1, note: 1 }) >= LIKELY;
  const sentSomeone = calls.some(({ status, tags }) => status === "done" && tags.includes("staff"));
  const isQueued = concerns(
    statement,
    waiting.filter((call) => isAbout(statement, call)),
  );
  // "I've started the refund" is true of one that waits, if the reply says that it does.
  const isBegun = isQueued && statement.admitsSetback && hasTag(statement.clause, "begin");
  const onRecord = isOnRecord(statement, facts);
  const quoted = repeats(statement, sources);
  const done = quoted || toldStaff || wasDone(statement, facts);
  const results = calls.filter(({ status }) => status !== "failed").map(({ result }) => result);
  return {
    done: done || isBegun || (onRecord && describesRecord(statement, facts)),
    state: done || onRecord,
    promise: done || statement.replyAsks,
    submitted: done || lodged || isQueued,
    person:
      withStaff || sentSomeone || quoted || statement.sentenceAsks || repeats(statement, results),
    transfer: handedOver || did({ handoff: 1 }) || statement.sentenceAsks,
  };
}
