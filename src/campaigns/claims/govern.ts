import { createHash } from "node:crypto";
import { containsQuote, figuresMissingFrom, figuresNotWorkedOut } from "../../evidence/index.js";
import {
  escapePattern,
  estimateTokens,
  type Range,
  rangeOf,
  type Span,
  spanOf,
} from "../../text/index.js";
import { negationDiffers } from "./negation.js";
import type { ReadClaim, Reading, Sentence } from "./read.js";
import { admitted } from "./sources.js";
import type { Claim, Dossier, Doubt, Fact } from "./types.js";

const QUOTATION = /["“「]([^"“”「」\n]+)["”」]/g;
/** Fewer are a name or a word held up, and not something that somebody said. */
const LEAST_QUOTED_TOKENS = 6;
const OMISSION = /[;；|…]|\.{3}/;

type Finding = Pick<Claim, "quotes" | "working" | "doubt">;

const overlap = (a: Range, b: Range): boolean => a.start < b.end && b.start < a.end;

/** What the model read in one sentence, held to the evidence. Its word can only refuse a claim. */
export function govern(reading: Reading, dossier: Dossier): Claim[] {
  const { sentence } = reading;
  const whole = { start: 0, end: sentence.text.length };
  if ("unread" in reading) {
    return [doubted(sentence, whole, { code: "unread", reason: reading.unread })];
  }
  const listed = reading.claims.map((claim) => ({
    claim,
    range: rangeIn(sentence.text, claim.words) ?? whole,
  }));
  const isUnlisted = (span: Span): boolean => !listed.some(({ range }) => overlap(range, span));
  const reason = "No evidence was given for it.";
  return [
    ...listed.map(({ claim, range }) =>
      claimAt(sentence, range, judge(claim, sentence.text, range, dossier)),
    ),
    ...figuresMissingFrom(dossier.product, sentence.text)
      .filter((figure) => figure.type !== "url" && isUnlisted(figure))
      .map((figure) => doubted(sentence, figure, { code: "figure", reason })),
    ...quotationsIn(sentence.text)
      .filter((quotation) => isUnlisted(quotation) && quotation.text !== dossier.product)
      .map((quotation) => doubted(sentence, quotation, { code: "quotation", reason })),
  ].sort((a, b) => a.start - b.start);
}

function judge(claim: ReadClaim, sentence: string, range: Range, dossier: Dossier): Finding {
  const found = claim.quotes.flatMap(({ id, text }) => {
    const fact = dossier.facts.find((each) => each.id === id);
    return fact && holds(fact, text) ? [{ fact, text }] : [];
  });
  const finding = (doubt: Doubt | null, facts = found.map(({ fact }) => fact)): Finding => ({
    quotes: found
      .filter(({ fact }) => facts.includes(fact))
      .map(({ fact, text }) => ({ fact: fact.id, text })),
    working: claim.working,
    doubt,
  });
  if (claim.verdict !== "supported" || claim.quotes.length === 0) {
    const code = claim.verdict === "contradicted" ? "contradicted" : "no_evidence";
    return finding({ code, reason: claim.reason || "The evidence does not say so." });
  }
  if (found.length < claim.quotes.length) {
    return finding({ code: "misquoted", reason: "The quote given for it is not in its source." });
  }
  const facts = admitted({ claim, sentence, facts: found.map(({ fact }) => fact) }, dossier);
  if (!Array.isArray(facts)) return finding(facts);
  return finding(disagreement(claim, sentence, range, { ...dossier, facts }), facts);
}

/** A fact is one sentence or row, and is read whole, so a quote cannot be cut to hide a unit or a "not". */
function disagreement(
  { working, bounds }: ReadClaim,
  sentence: string,
  range: Range,
  { facts, product }: Dossier,
): Doubt | null {
  const texts = facts.map(({ text }) => text);
  const [figure] = figuresNotWorkedOut(sentence, { sources: [...texts, product], working, bounds })
    .filter((each) => overlap(each, range))
    .map(({ text }) => text);
  if (figure) return { code: "figure", reason: `The evidence does not give ${figure}.` };
  const misquoted = quotationsIn(sentence).find(
    (each) =>
      overlap(each, range) && each.text !== product && !facts.some((fact) => says(fact, each.text)),
  );
  if (misquoted) return { code: "quotation", reason: "No source has these very words." };
  if (negationDiffers(sentence.slice(range.start, range.end), texts)) {
    return { code: "negation", reason: "One of it and its source denies what the other states." };
  }
  return null;
}

/** A quote may begin with a capital that its source lacks. */
function says(fact: Fact, words: string): boolean {
  return containsQuote(fact.text.toLowerCase(), words.toLowerCase());
}

/** Evidence may leave out cells of a row, or the middle of a sentence. A testimonial may not. */
function holds(fact: Fact, quote: string): boolean {
  const pieces = quote.split(OMISSION).filter((piece) => piece.trim() !== "");
  return pieces.length > 0 && pieces.every((piece) => says(fact, piece));
}

function quotationsIn(sentence: string): Span[] {
  return [...sentence.matchAll(QUOTATION)]
    .map((match) => ({ ...rangeOf(match), text: (match[1] ?? "").replace(/[.,!。，！]$/, "") }))
    .filter(({ text }) => estimateTokens(text) >= LEAST_QUOTED_TOKENS);
}

/** A model seldom copies Markdown's emphasis along with the words. */
function rangeIn(sentence: string, words: string): Range | undefined {
  const letters = [...words.replace(/[\s*_]/g, "")].map(escapePattern);
  if (letters.length === 0 || letters.length > sentence.length) return undefined;
  const match = new RegExp(letters.join("[\\s*_]*"), "i").exec(sentence);
  return match ? rangeOf(match) : undefined;
}

function doubted(sentence: Sentence, range: Range, doubt: Doubt): Claim {
  return claimAt(sentence, range, { quotes: [], working: [], doubt });
}

function claimAt(sentence: Sentence, range: Range, finding: Finding): Claim {
  const { text } = spanOf(sentence.text, range);
  return {
    id: createHash("sha256").update(`${sentence.text}\n${text}`).digest("hex").slice(0, 10),
    slot: sentence.slot,
    text,
    start: sentence.start + range.start,
    end: sentence.start + range.end,
    sentence: sentence.text,
    ...finding,
    accepted: null,
  };
}
