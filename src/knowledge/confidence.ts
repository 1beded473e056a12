import type { Candidate, Match, Query } from "./candidates.js";
import { type Evidence, evidenceOf } from "./evidence.js";
import { subjectOf } from "./keywords.js";

/** How likely it is that a passage answers the question, from whatever is known of it so far. */
export type Judge = (candidate: Candidate) => number;

export type Signal = Exclude<keyof Evidence, "isForeign">;
export type Formula = Partial<Record<Signal, number>> & { bias: number };

/** Log-odds for each kind of evidence. scripts/knowledge/calibrate.ts fits all but `keywords`. */
export const CALIBRATION = {
  keywords: { words: 1.3, shared: 0.6, heading: 4.1, lead: 3.5, bias: -4.3 },
  meaning: { words: 1.52, cosine: 3.06, heading: 2.22, lead: 5.24, background: -2.06, bias: -4.08 },
  meaningForeign: { cosine: 4.77, standout: 10.81, background: -3.93, bias: -3.35 },
  reranked: { logit: 0.22, words: 0.96, topic: 2.03, lead: 4.28, background: -4.04, bias: -1.15 },
  rerankedForeign: { logit: 0.42, standout: 8.2, background: -4.59, bias: -0.07 },
} satisfies Record<string, Formula>;

/** Enough to answer, and too little to stop the reranker from looking for a better passage. */
const NAMED_CELL = 0.7;

export type Calibration = Record<keyof typeof CALIBRATION, Formula>;

/** Which formula judges it. */
export function kindOf({ logit, cosine, isForeign }: Evidence): keyof Calibration {
  if (logit !== undefined) return isForeign ? "rerankedForeign" : "reranked";
  if (cosine === undefined) return "keywords";
  return isForeign ? "meaningForeign" : "meaning";
}

export function logOdds(evidence: Evidence, calibration: Calibration = CALIBRATION): number {
  const { bias, ...weights } = calibration[kindOf(evidence)];
  const signals = Object.keys(weights) as Signal[];
  return signals.reduce((sum, name) => sum + (weights[name] ?? 0) * (evidence[name] ?? 0), bias);
}

/** Rows about SKU-4471 look very much like an answer about SKU-9999. */
function listsOtherCodes({ kind, terms, hasCode }: Candidate, { keywords }: Query): boolean {
  if (kind !== "rows" || hasCode) return false;
  return keywords.codes.some((code) => {
    const family = /^[a-z]+(?=\d)/.exec(code)?.[0];
    return family !== undefined && new RegExp(`(?:^| )${family}\\d\\d`).test(terms);
  });
}

/** Neither model reads a table well, but a cell that is the question's whole subject is plain. */
function namesCell({ kind, text }: Candidate, query: Query): boolean {
  if (kind !== "rows") return false;
  const wording = (words: string): string => subjectOf(words).join();
  const asked = wording(query.text);
  const cells = text.split(/[;；\n]/).map((cell) => cell.replace(/^[^:：]*[:：]/, ""));
  return /\p{L}/u.test(asked) && cells.some((cell) => wording(cell) === asked);
}

export function judgeFor(query: Query, matches: Match[]): Judge {
  const known = new Map<Candidate, Evidence>();
  return (candidate) => {
    if (candidate.isApproved) return 1;
    if (listsOtherCodes(candidate, query)) return 0;
    const evidence = known.get(candidate) ?? evidenceOf(candidate, query, matches);
    known.set(candidate, evidence);
    const confidence = 1 / (1 + Math.exp(-logOdds({ ...evidence, logit: candidate.logit })));
    return namesCell(candidate, query) ? Math.max(confidence, NAMED_CELL) : confidence;
  };
}
