import { findDates, fold, type Moment, type Span, sentences, textBefore } from "../text/index.js";
import { claimsIn, type Figure, figureOf, isSupported, type Stated, statedIn } from "./figures.js";

export interface Grounds {
  /** Passages, memory and tool results. */
  sources: readonly string[];
  customerSaid?: readonly string[];
  /** The agent's earlier replies in this conversation, which passed this check. */
  agentSaid?: readonly string[];
  /** Arithmetic that the model gave beside its reply, such as "2 * 24 + 13.95". */
  working?: readonly string[];
  /** With it, "tomorrow" and "next Friday" are dates that need a source too. */
  moment?: Moment | undefined;
}

export interface UnsupportedFigure extends Figure {
  /** The customer gave this figure, and the text states it as a fact. */
  fromCustomer: boolean;
  instruction: string;
}

const YOU_SAID = String.raw`\byou(?:'ve| have| had|'re| are| were)? (?:just |also |earlier )?(?:mention(?:ed)?|said|say|told|wrote|gave|quoted?|stated|noted|reported|described|provided|saw|heard|mean|ask(?:ed|ing) (?:about|for)|requested|refer(?:red|ring) to)\b`;
const ATTRIBUTES = new RegExp(
  `${YOU_SAID}|\\baccording to you|\\byour (?:budget|request|message)\\b|[您你](?:刚才|之前|刚刚)?所?(?:提到|提及|说|提供|反馈|反映|描述|看到|问|询问|的预算|指的)`,
);
const ATTRIBUTES_AFTER = new RegExp(`^(?: [a-z]+){0,3} ${YOU_SAID}`);
const DOUBTS =
  /\b(?:can't|cannot|can not|couldn't|unable to|not able to|don't|do not) (?:confirm|verify|find|see)\b|(?:无法|不能|没法|未能)(?:确认|核实|查到|证实)|没有?[查找]到/;
const CONFIRMS =
  /^\W*(?:yes|yep|right|correct|exactly)\b|\b(?:as|like) you\b|\b(?:is|are|was|that's|it's|you're) (?:indeed |absolutely |quite |the )?(?:correct|right|accurate|valid|confirmed|approved|true)\b|\b(?:indeed|applies)\b|(?:\b(?:i|we)|'ll|\bwill|\bcan) (?:be )?(?:confirm|hono(?:u)?r|refund|match|credit|approve)|\b(?:has|have) been (?:refunded|credited|approved|applied)|^(?:是的|对的|对,)|没错|确实|的确|正如|如您所|属实|是(?:对|正确|准确)的|(?:可以|已经?)确认|[已会将](?:经|为您|给您)*退/;
/** "…, but the price is $50" is ours again, whoever spoke before it. */
const NEW_CLAUSE =
  /[;]|\b(?:but|however|so)\b|\band (?:it|that|this|the|we|i|our)\b|, (?:the|it|we|our)\b|但|不过|所以|,(?:我们|价格|这)/;
const IDENTIFIER =
  /(?:\b(?:order|booking|reservation|room|ticket|invoice|reference|number|no\.|id)(?: is)?|订单|房间|单|号)[ :是]*$/i;

const DAY_AHEAD = /\b(?:tomorrow|next)\b|^(?:明[天日早晚]|大?后天|下)/;

function isConfirmation(text: string): boolean {
  return CONFIRMS.test(text.replace(/(?:\b(?:whether|if)\b|是否)[^,;]*/g, ""));
}

function isAttributed(text: string, claim: Span, all: Span[]): boolean {
  const index = all.findLastIndex(({ start }) => start <= claim.start);
  const sentence = all[index];
  if (!sentence) return false;
  const clause = fold(text.slice(sentence.start, claim.start)).split(NEW_CLAUSE).at(-1) ?? "";
  const after = fold(text.slice(claim.end, sentence.end));
  if (!(ATTRIBUTES.test(clause) || DOUBTS.test(clause) || ATTRIBUTES_AFTER.test(after)))
    return false;
  // A next sentence without figures of its own, such as "That is correct.", speaks of this one.
  const next = all[index + 1]?.text ?? "";
  return !isConfirmation(fold(sentence.text)) && (/\d/.test(next) || !isConfirmation(fold(next)));
}

/** Repeating the customer's order or room number confirms nothing. */
function isIdentifier(text: string, claim: Stated): boolean {
  if (claim.type !== "quantity" || claim.unit) return false;
  return (
    IDENTIFIER.test(textBefore(text, claim.start)) ||
    /^ ?(?:号|房)/.test(text.slice(claim.end, claim.end + 2))
  );
}

function notInSources(text: string): string {
  return `"${text}" is in no source. Leave it out, or use the figure that a source gives.`;
}

function inventedDays(text: string, grounds: Grounds): UnsupportedFigure[] {
  const { sources, customerSaid = [], moment } = grounds;
  if (!moment) return [];
  const named = findDates(text, moment).filter((day) => DAY_AHEAD.test(fold(day.text)));
  if (named.length === 0) return [];
  const known = [...sources, ...customerSaid].flatMap((source) => findDates(source, moment));
  return named
    .filter(({ date }) => !known.some((day) => day.date === date))
    .map(({ date, ...span }) => ({
      ...span,
      type: "date",
      fromCustomer: false,
      instruction: notInSources(span.text),
    }));
}

/**
 * The prices, dates, times, measures, phone numbers and addresses of a text that no source states.
 * A figure that only the customer gave may be attributed to them, but not confirmed.
 */
export function checkGrounding(text: string, grounds: Grounds): UnsupportedFigure[] {
  return [...unsupportedClaims(text, grounds), ...inventedDays(text, grounds)];
}

function unsupportedClaims(text: string, grounds: Grounds): UnsupportedFigure[] {
  const claims = claimsIn(text);
  if (claims.length === 0) return [];
  const facts = grounds.sources.flatMap(statedIn);
  const unsupported = claims.filter((claim) => !isSupported(claim, facts));
  if (unsupported.length === 0) return [];

  const said = (grounds.customerSaid ?? []).flatMap(statedIn);
  const all = sentences(text);
  return unsupported.flatMap((claim) => {
    const fromCustomer = isSupported(claim, said);
    if (fromCustomer && (isIdentifier(text, claim) || isAttributed(text, claim, all))) return [];
    const instruction = fromCustomer
      ? `Only the customer said "${claim.text}". Leave it out, or say that they mentioned it without confirming it.`
      : notInSources(claim.text);
    return [{ ...figureOf(claim), fromCustomer, instruction }];
  });
}
