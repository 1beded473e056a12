import { sentences, terms } from "../../text/index.js";
import { isForeignTo, subjectTerms } from "./call-terms.js";
import type { ReadCall } from "./calls.js";
import { hasTag, isOwnVoice } from "./clauses.js";
import { AGREES, isAbout, LIKELY, spentCalls } from "./deeds.js";
import { fieldsOf } from "./fields.js";
import { identifiersIn, mentions } from "./particulars.js";
import { isRetold, lacksApproval } from "./retold.js";
import { concerns, type Facts, type Statement } from "./statement.js";
import { agreement, type TopicShares } from "./topics.js";
import type { Claim } from "./types.js";

/** A source backs a clause that repeats it: this many subject words, and this share of them. */
const REPEATS = { terms: 4, share: 0.75 };

const NOTHING_BACKED: Record<Claim, boolean> = {
  done: false,
  state: false,
  promise: false,
  submitted: false,
  person: false,
  transfer: false,
};

/** An earlier success does not cover a later attempt, unless the reply tells the two apart. */
function isSuperseded({ identifiers, admitsSetback }: Statement, tried: ReadCall[]): boolean {
  const last = tried.findLast(({ text }) => identifiers.every((one) => mentions(text, one)));
  return last !== undefined && last.status !== "done" && !admitsSetback;
}

function isShown({ topic, clause }: Statement, { shows, status, wording }: ReadCall): boolean {
  // Nearly every record was once booked and paid for, which is no sign that the agent did so, or
  // that anything else was.
  const isOwnDeed = status === "read" && isOwnVoice(clause);
  const isFurther = hasTag(clause, "also") && isForeignTo(clause, wording);
  const routine = isOwnDeed || isFurther ? { book: 0, pay: 0, unlock: 0, other: 0 } : {};
  return agreement(topic, { ...shows, ...routine }) >= AGREES;
}

function wasDone(statement: Statement, { calls }: Facts): boolean {
  const tried = calls.filter((call) => isAbout(statement, call));
  if (isSuperseded(statement, tried)) return false;
  const succeeded = tried.filter(({ status }) => status === "done");
  const spent = spentCalls(succeeded, statement, statement.deeds);
  const made = succeeded.filter((call) => !spent.includes(call));
  const shown = calls.filter((call) => {
    // "Status: booked" is about the deed that the call is spent on.
    if (spent.includes(call) && agreement(statement.topic, call.does) >= AGREES) return false;
    return isShown(statement, call);
  });
  return concerns(statement, [...made, ...shown]);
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
function describesRecord({ clause, topic, identifiers }: Statement, { calls }: Facts): boolean {
  const isFurtherDeed = hasTag(clause, "also") && hasTag(clause, "past");
  const isNews = isFurtherDeed || hasTag(clause, "i", "we", "forYou", "have", "now");
  if (!isNews && hasTag(clause, "still")) return true;
  const namesRecord = hasTag(clause, "order") || identifiers.length > 0;
  if (isNews || !namesRecord || (topic.book ?? 0) < LIKELY) return false;
  return calls.some(
    ({ status, args }) =>
      status === "read" && fieldsOf(args).some(({ value }) => identifiersIn(value).length > 0),
  );
}

/** No document can say what the agent itself did, so the first person never counts. */
function repeats({ clause }: Statement, texts: readonly string[]): boolean {
  const own = subjectTerms(clause.text);
  if (own.length < REPEATS.terms || isOwnVoice(clause)) return false;
  return texts
    .flatMap((text) => sentences(text))
    .some(({ text }) => {
      const theirs = new Set(terms(text));
      return own.filter((term) => theirs.has(term)).length >= own.length * REPEATS.share;
    });
}

/** That a looked-up case is under review does not show that the agent passed anything on. */
function isPending({ clause }: Statement, { calls }: Facts): boolean {
  const isOwnDeed =
    hasTag(clause, "i") && hasTag(clause, "have", "past") && !hasTag(clause, "lookup");
  return calls.some(
    ({ showsPending, status }) => showsPending && !(isOwnDeed && status === "read"),
  );
}

/** Which readings of the statement the record bears out. */
export function backedReadings(statement: Statement, facts: Facts): Record<Claim, boolean> {
  if (lacksApproval(statement, facts)) return NOTHING_BACKED;
  const { calls, handedOver, sources } = facts;
  const did = (topic: TopicShares) =>
    calls.some(({ status, does }) => status === "done" && agreement(topic, does) >= LIKELY);
  const waiting = calls.filter(({ status }) => status === "waiting");
  const lodged = handedOver || did({ ticket: 1 }) || isPending(statement, facts);
  const withStaff = lodged || waiting.length > 0;
  const toldStaff =
    withStaff &&
    agreement(statement.topic, {
      handoff: 1,
      ticket: 1,
      note: 1,
      any: Number(hasTag(statement.clause, "relay")),
    }) >= LIKELY;
  const sentSomeone = calls.some(({ status, tags }) => status === "done" && tags.includes("staff"));
  const isQueued = concerns(
    statement,
    waiting.filter((call) => isAbout(statement, call)),
  );
  // "I've started the refund" is true of one that waits, if the reply says that it does.
  const isBegun = isQueued && statement.admitsSetback && hasTag(statement.clause, "begin");
  const onRecord = isOnRecord(statement, facts);
  const quoted = repeats(statement, sources);
  const done = quoted || toldStaff || wasDone(statement, facts) || isRetold(statement, facts);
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
