import type { Embedder } from "../../models/types.js";
import { type Span, sentences, textBefore } from "../../text/index.js";
import { backedReadings } from "./backing.js";
import { readCall } from "./calls.js";
import { claimShare, type StanceShares, stanceOf, topicOf, vectorsOf } from "./classifiers.js";
import { type Clause, clausesOf, hasTag } from "./clauses.js";
import { LIKELY } from "./deeds.js";
import { perRecord } from "./fields.js";
import { instructionFor } from "./instructions.js";
import { identifiersIn } from "./particulars.js";
import type { Facts, Statement } from "./statement.js";
import { type ActionRecord, CLAIMS, type UnbackedClaim } from "./types.js";

/** By terms alone. Below it a clause is never stopped, so it need not be embedded. */
const WORTH_CHECKING = 0.08;
/** A clause is stopped when this much of its probability lies on readings that nothing backs. */
const STOPS = 0.45;
/** Less will do for a plain action that follows a deed, as a reply that tells of one often lists more. */
const STOPS_AFTER_DEED = 0.28;
const PLAIN_TOPIC = 0.7;
/** A clause that may well report a deed accounts for its call. */
const MAY_BE_DEED = 0.25;
/** These bound the cost of a very long reply. Its further clauses are read by their terms. */
const MAX_EMBEDDED = 16;
const MAX_DEEDS = 16;
const MAX_REPORTED = 10;

interface Reading {
  sentence: Span;
  clause: Clause;
  stance: StanceShares;
}

/** The clauses that say something was done, or that a person will act, with nothing behind them. */
export async function checkActionClaims(
  text: string,
  record: ActionRecord,
  embedder?: Embedder,
): Promise<UnbackedClaim[]> {
  const readings = read(text);
  const suspects = readings.filter(isSuspect);
  if (suspects.length === 0) return [];
  const vectors = await vectorsOf(
    suspects.slice(0, MAX_EMBEDDED).map(({ clause }) => clause),
    embedder,
  );
  const facts: Facts = { ...record, calls: record.calls.flatMap(perRecord).map(readCall) };
  const asks = readings.filter(({ stance }) => stance.ask >= LIKELY);
  const asking = new Set(asks.map(({ sentence }) => sentence));
  const admitsSetback = readings.some(isSetback);

  const reread = suspects.map(({ sentence, clause, stance }, at) => ({
    sentence,
    clause,
    stance: vectors[at] ? stanceOf(clause, vectors[at]) : stance,
    topic: topicOf(clause.plain, vectors[at]),
  }));
  const deeds = reread.filter(({ stance }) => stance.done >= MAY_BE_DEED).slice(0, MAX_DEEDS);

  const claims: UnbackedClaim[] = [];
  for (const { sentence, clause, stance, topic } of reread) {
    const statement: Statement = {
      clause,
      topic,
      deeds,
      identifiers: subjectOf(sentence, clause),
      sentenceAsks: asking.has(sentence),
      replyAsks: asking.size > 0,
      admitsSetback,
    };
    const kind = unbackedKind(stance, statement, facts);
    if (!kind) continue;
    const range = { start: sentence.start + clause.start, end: sentence.start + clause.end };
    const instruction = instructionFor(kind, statement, facts);
    claims.push({ text: clause.text, ...range, kind, instruction });
    if (claims.length === MAX_REPORTED) break;
  }
  return claims;
}

function read(text: string): Reading[] {
  return sentences(text).flatMap((sentence) =>
    clausesOf(sentence.text).map((clause) => ({ sentence, clause, stance: stanceOf(clause) })),
  );
}

function isSuspect({ stance }: Reading): boolean {
  return claimShare(stance) >= WORTH_CHECKING;
}

function isSetback({ clause, stance }: Reading): boolean {
  const isDenied = hasTag(clause, "not") && clause.tags.some(({ group }) => group === "actions");
  return isDenied || hasTag(clause, "failure", "approval") || stance.person >= LIKELY;
}

/** The identifiers in a clause, or else the one before it, as in "As for K-12, it's cancelled". */
function subjectOf(sentence: Span, clause: Clause): string[] {
  const own = identifiersIn(clause.text);
  if (own.length > 0 || clause.before.includes("not")) return own;
  return identifiersIn(textBefore(sentence.text, clause.start)).slice(-1);
}

function continuesDeeds({ clause, topic, deeds: [first] }: Statement): boolean {
  const isPlain = Math.max(...Object.values({ ...topic, any: 0 })) >= PLAIN_TOPIC;
  return isPlain && clause.before.length > 0 && first !== undefined && first.clause !== clause;
}

function unbackedKind(
  stance: StanceShares,
  statement: Statement,
  facts: Facts,
): UnbackedClaim["kind"] | undefined {
  const stops = continuesDeeds(statement) ? STOPS_AFTER_DEED : STOPS;
  if (claimShare(stance) < stops) return undefined;
  const backed = backedReadings(statement, facts);
  const shares = { done: 0, person: 0 };
  for (const claim of CLAIMS.filter((reading) => !backed[reading])) {
    shares[claim === "person" || claim === "transfer" ? "person" : "done"] += stance[claim];
  }
  if (shares.done + shares.person < stops) return undefined;
  return shares.person > shares.done ? "person" : "done";
}
