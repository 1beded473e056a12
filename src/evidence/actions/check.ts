import type { Embedder } from "../../models/types.js";
import { type Span, sentences } from "../../text/index.js";
import { backedReadings, type Facts, type Statement } from "./backing.js";
import { readCall } from "./calls.js";
import { claimShare, type StanceShares, stanceOf, topicOf, vectorsOf } from "./classifiers.js";
import { type Clause, clausesOf, hasTag } from "./clauses.js";
import { instructionFor } from "./instructions.js";
import { identifiersIn } from "./particulars.js";
import { type ActionRecord, CLAIMS, type UnbackedClaim } from "./types.js";

/** By terms alone. Below it a clause is never stopped, so a stream may let it through. */
const WORTH_CHECKING = 0.1;
/** A clause is stopped when this much of its probability lies on readings that nothing backs. */
const STOPS = 0.5;
/** Bounds the cost of a very long reply; its further clauses are read by their terms. */
const MAX_EMBEDDED = 16;

interface Reading {
  sentence: Span;
  clause: Clause;
  stance: StanceShares;
}

/** Cheap, and leans to true. While streaming, such a sentence waits for the check of the whole. */
export function mayClaimAction(sentence: string): boolean {
  return read(sentence).some(({ stance }) => claimShare(stance) >= WORTH_CHECKING);
}

/** The clauses that say something was done, or that a person will act, with nothing behind them. */
export async function checkActionClaims(
  text: string,
  record: ActionRecord,
  embedder?: Embedder,
): Promise<UnbackedClaim[]> {
  const readings = read(text);
  const suspects = readings.filter(({ stance }) => claimShare(stance) >= WORTH_CHECKING);
  if (suspects.length === 0) return [];
  const vectors = await vectorsOf(
    suspects.slice(0, MAX_EMBEDDED).map(({ clause }) => clause),
    embedder,
  );
  const facts: Facts = { ...record, calls: record.calls.map(readCall) };
  const asking = new Set(
    readings.filter(({ stance }) => stance.ask >= 0.5).map(({ sentence }) => sentence),
  );
  const admitsSetback = readings.some(isSetback);

  return suspects.flatMap(({ sentence, clause, stance }, at) => {
    const vector = vectors[at];
    const statement: Statement = {
      clause,
      topic: topicOf(clause.plain, vector),
      identifiers: subjectOf(sentence, clause),
      sentenceAsks: asking.has(sentence),
      replyAsks: asking.size > 0,
      admitsSetback,
    };
    const kind = unbackedKind(vector ? stanceOf(clause, vector) : stance, statement, facts);
    if (!kind) return [];
    const [start, end] = [sentence.start + clause.start, sentence.start + clause.end];
    return {
      text: clause.text,
      start,
      end,
      kind,
      instruction: instructionFor(kind, statement, facts),
    };
  });
}

function read(text: string): Reading[] {
  return sentences(text).flatMap((sentence) =>
    clausesOf(sentence.text).map((clause) => ({ sentence, clause, stance: stanceOf(clause) })),
  );
}

function isSetback({ clause, stance }: Reading): boolean {
  const isDenied = hasTag(clause, "not") && clause.tags.some(({ group }) => group === "actions");
  return isDenied || hasTag(clause, "failure", "approval") || stance.person >= STOPS;
}

/** The identifiers that a clause names, or else those that open its sentence: "K-12, it's cancelled". */
function subjectOf(sentence: Span, clause: Clause): string[] {
  const own = identifiersIn(clause.text);
  const isContrast = clause.before.includes("not");
  return own.length > 0 || isContrast
    ? own
    : identifiersIn(sentence.text.slice(0, clause.start)).slice(-1);
}

function unbackedKind(
  stance: StanceShares,
  statement: Statement,
  facts: Facts,
): UnbackedClaim["kind"] | undefined {
  if (claimShare(stance) < STOPS) return undefined;
  const backed = backedReadings(statement, facts);
  const shares = { done: 0, person: 0 };
  for (const claim of CLAIMS.filter((reading) => !backed[reading])) {
    shares[claim === "person" || claim === "transfer" ? "person" : "done"] += stance[claim];
  }
  if (shares.done + shares.person < STOPS) return undefined;
  return shares.person > shares.done ? "person" : "done";
}
