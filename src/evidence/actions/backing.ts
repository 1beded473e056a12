import { isStopTerm, sentences, terms } from "../../text/index.js";
import type { ReadCall } from "./calls.js";
import type { Clause } from "./clauses.js";
import { wordsOf } from "./fields.js";
import { strayIdentifier } from "./particulars.js";
import { agreement, type TopicShares } from "./topics.js";
import type { Claim } from "./types.js";

/** A clause that may claim something, with what the rest of the reply adds. */
export interface Statement {
  clause: Clause;
  topic: TopicShares;
  identifiers: string[];
  /** Its sentence, or anywhere in the reply, asks for a yes or a detail first. */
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

const AGREES = 0.2;
/** A source backs a clause that repeats it: this many subject words, and this share of them. */
const REPEATS = { terms: 4, share: 0.75 };

function subjectTerms(text: string): string[] {
  return [...new Set(terms(text))].filter((term) => !isStopTerm(term));
}

/** Whether the claim is about what this call's tool does. */
export function isAbout({ topic, clause }: Statement, call: ReadCall): boolean {
  if (call.status === "read") return false;
  if (
    agreement(topic, { ...call.does, any: 1, other: Math.max(0.3, call.does.other ?? 0) }) >= AGREES
  )
    return true;
  const name = subjectTerms(wordsOf(call.tool));
  return name.length > 0 && name.every((term) => terms(clause.text).includes(term));
}

function concerns(statement: Statement, calls: readonly ReadCall[]): boolean {
  return calls.length > 0 && strayIdentifier(statement.identifiers, calls) === undefined;
}

function wasDone(statement: Statement, { calls }: Facts): boolean {
  const { topic, identifiers, admitsSetback } = statement;
  const shown = calls.filter(({ shows }) => agreement(topic, { ...shows, any: 0 }) >= AGREES);
  const tried = calls.filter((call) => isAbout(statement, call));
  // An earlier success does not cover a later attempt, unless the reply tells the two apart.
  const isSuperseded = tried.length > 0 && tried.at(-1)?.status !== "done";
  if (isSuperseded && identifiers.length === 0 && !admitsSetback) return false;
  return concerns(statement, [...tried.filter(({ status }) => status === "done"), ...shown]);
}

/** That an order was placed or paid for is plain from its record, which need not say so. */
function isOnRecord(statement: Statement, { calls }: Facts): boolean {
  const implied = { book: 1, pay: 1, other: 1, any: 1 };
  if (agreement(statement.topic, implied) < 0.5) return false;
  if (calls.some((call) => call.status !== "done" && isAbout(statement, call))) return false;
  return concerns(
    statement,
    calls.filter(({ status }) => status === "read" || status === "done"),
  );
}

function repeats({ clause }: Statement, texts: readonly string[]): boolean {
  const own = subjectTerms(clause.text);
  if (own.length < REPEATS.terms || clause.roles.includes("i")) return false;
  return texts
    .flatMap((text) => sentences(text))
    .some(({ text }) => {
      const theirs = new Set(terms(text));
      return own.filter((term) => theirs.has(term)).length >= own.length * REPEATS.share;
    });
}

function isDone(calls: readonly ReadCall[], topic: TopicShares): boolean {
  return calls.some(({ status, does }) => status === "done" && agreement(topic, does) >= 0.5);
}

/** Which readings of the statement the record bears out. */
export function backedReadings(statement: Statement, facts: Facts): Record<Claim, boolean> {
  const { calls, handedOver, sources } = facts;
  const quoted = repeats(statement, sources);
  const done = quoted || wasDone(statement, facts);
  const transferred = handedOver || isDone(calls, { handoff: 1 });
  const waiting = calls.filter(({ status }) => status === "waiting");
  const pending = calls.some(({ showsPending }) => showsPending.any);
  const withStaff = transferred || waiting.length > 0 || pending;
  const isAboutStaff = agreement(statement.topic, { handoff: 1, ticket: 1 }) >= 0.5;
  const isQueued = concerns(
    statement,
    waiting.filter((call) => isAbout(statement, call)),
  );
  const results = calls.filter(({ status }) => status !== "failed").map(({ result }) => result);
  return {
    done: done || (withStaff && isAboutStaff),
    state: done || isOnRecord(statement, facts),
    promise: done || statement.replyAsks || (withStaff && isAboutStaff),
    submitted: done || transferred || pending || isQueued || (withStaff && isAboutStaff),
    person: withStaff || quoted || statement.sentenceAsks || repeats(statement, results),
    transfer: handedOver || transferred || statement.sentenceAsks,
  };
}
