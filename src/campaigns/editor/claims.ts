import { checkGrounding, containsQuote, figuresMissingFrom } from "../../evidence/index.js";
import { estimateTokens, phraseMatcher, rangeOf, type Span } from "../../text/index.js";
import type { Assignment } from "../assignment.js";
import { ruleNamesOf } from "../channels/channel.js";
import type { Line } from "../copy.js";
import { linksIn } from "../export/markdown.js";
import type { Fact, Fault } from "../types.js";
import { faultIn } from "./fault.js";

const QUOTATION = /["“「]([^"“”「」\n]+)["”」]/g;
/** Fewer are a name or a word held up, and not something that somebody said. */
const LEAST_QUOTED_TOKENS = 6;

/** Something that a reader would rely on. With no evidence, it is unsupported. */
export interface Claim extends Span {
  kind: "figure" | "quote" | "wording";
  line: Line;
  evidence: Fact[];
}

export function claimsIn(assignment: Assignment, line: Line): Claim[] {
  return [
    ...figuresIn(assignment, line),
    ...quotesIn(assignment, line),
    ...ranksIn(assignment, line),
  ];
}

function figuresIn({ facts }: Assignment, line: Line): Claim[] {
  const unsupportedBy = facts.map((fact) => ({
    fact,
    starts: figuresMissingFrom(fact.text, line.text).map(({ start }) => start),
  }));
  return figuresMissingFrom("", line.text)
    .filter(({ type }) => type !== "url")
    .map(({ type, ...span }) => {
      // What another site or a reviewer says of a price or a discount is not our offer.
      const isOffer = type === "money" || /[%％折]/.test(span.text);
      const evidence = unsupportedBy
        .filter(({ starts }) => !starts.includes(span.start))
        .map(({ fact }) => fact)
        .filter(({ kind }) => !isOffer || kind === "brief" || kind === "document");
      return { ...span, kind: "figure", line, evidence };
    });
}

function quotesIn({ facts }: Assignment, line: Line): Claim[] {
  return [...line.text.matchAll(QUOTATION)].flatMap((match) => {
    const quote = (match[1] ?? "").replace(/[.,!。，！]$/, "");
    if (estimateTokens(quote) < LEAST_QUOTED_TOKENS) return [];
    const evidence = facts.filter(({ text }) => containsQuote(text, quote));
    return [{ ...rangeOf(match), text: match[0], kind: "quote" as const, line, evidence }];
  });
}

/** Wording that the brand allows only with a source, such as 销量第一. The rules object if there is none. */
function ranksIn({ rules, channel, facts }: Assignment, line: Line): Claim[] {
  const violations = ruleNamesOf(channel)
    .map((name) => `${name}.${line.slot.field}`)
    .flatMap((name) => rules.check(line.text, { channel: name, partial: true }).violations)
    .filter(({ level }) => level === "evidence");
  return [...new Map(violations.map((each) => [each.start, each])).values()].map(
    ({ text, start, end }) => {
      const match = phraseMatcher([text]);
      const evidence = facts.filter(
        (fact) => fact.kind !== "review" && match(fact.text).length > 0,
      );
      return { text, start, end, kind: "wording", line, evidence };
    },
  );
}

export function claimFaults(claims: Claim[]): Fault[] {
  return claims
    .filter(({ kind, evidence }) => kind !== "wording" && evidence.length === 0)
    .map((claim) => {
      const instruction =
        claim.kind === "quote"
          ? `No source says ${claim.text}. Quote the evidence exactly, or leave it out.`
          : `"${claim.text}" is not in the evidence. Use the evidence's own figure, or leave it out.`;
      return faultIn(claim.line, { rule: claim.kind, instruction }, claim);
    });
}

/** A text may link only to the brief's pages and to its sources. */
export function strayLinks({ brief, facts }: Assignment, line: Line): Fault[] {
  if (line.spec.text !== "markdown") return [];
  const pageOf = (href: string): string => href.replace(/\/?(?:[?#].*)?$/, "");
  const known = [brief.url, ...brief.links, ...facts.map(({ source }) => source)].map(pageOf);
  const sources = facts.map(({ text }) => text);
  const isCited = (href: string): boolean => checkGrounding(href, { sources }).length === 0;
  return linksIn(line.text)
    .filter((href) => !known.includes(pageOf(href)) && !isCited(href))
    .map((href) =>
      faultIn(line, { rule: "link", instruction: `Link to ${brief.url} instead of ${href}.` }),
    );
}
