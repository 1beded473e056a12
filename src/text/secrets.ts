import { foldMapped } from "./fold.js";
import { findMentions } from "./mentions.js";
import { allMatches } from "./patterns.js";
import { type Range, rangeOf, replaceRanges, spanOf, withoutOverlaps } from "./spans.js";
import type { Span } from "./types.js";

export interface Secret extends Span {
  type: "card" | "password" | "id" | "key";
}

interface Shape {
  type: Secret["type"];
  /** The secret is the first group if there is one, else the whole match. */
  pattern: RegExp;
  accepts?: (value: string) => boolean;
}

const IS = String.raw`(?: (?:is|was|to|number|no\.?|code)\b|号码?|[是为]|[改设换][置]?[成为]了?|[ :=#]){1,8}`;
const PASSWORD = String.raw`(?:\b(?:password|passcode|passphrase|passwd|pwd)|密码|口令)(?: (?:for|of|on) [a-z ]{1,24}?(?= is\b|:))?`;
/** Issuers' first digits, with the lengths that each gives out. An IMEI passes Luhn's check too. */
const ISSUED = /^(?:4\d{12}|3[47]\d{13}|3[0689]\d{12}|[2-6]\d{15,18})$/;
const STATES = new Set(
  `not no wrong incorrect invalid expired correct right required too very still now being the a an
  my your in on at for and but that also what reset changed lost locked missing case forgotten weak
  strong working printed written shown sent provided available different same never always only
  stolen saved stored rejected fine ok okay log sign access get be`.split(/\s+/),
);

function introduced(cue: string, value: string): RegExp {
  return new RegExp(`${cue}(?:${IS})?["'「]?(${value})`, "gd");
}

function passesLuhn(written: string): boolean {
  const digits = [...written.replace(/\D/g, "")].reverse().map(Number);
  const sum = digits.reduce((total, digit, index) => {
    const weighted = index % 2 === 1 ? digit * 2 : digit;
    return total + (weighted > 9 ? weighted - 9 : weighted);
  }, 0);
  return sum % 10 === 0;
}

const SHAPES: Shape[] = [
  { type: "id", pattern: /(?<!\d)[1-8]\d{5}(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d{4}[\dx](?!\d)/g },
  {
    type: "card",
    pattern:
      /(?<![\d+])[2-6]\d{3}(?:\d{9,15}|[ .-]\d{6}[ .-]\d{4,5}|(?:[ .-]{1,3}\d{4}){3}[ -]\d{3})(?!\d)/g,
    accepts: (value) => ISSUED.test(value.replace(/\D/g, "")) && passesLuhn(value),
  },
  // Four groups of four are a card even with a digit mistyped.
  { type: "card", pattern: /(?<![\d+]|[a-z\d]-)[2-6]\d{3}(?:[ .-]{1,3}\d{4}){3}(?!\d)/g },
  {
    type: "card",
    pattern: introduced(
      String.raw`(?:\b(?:card|account|iban)|卡|账[号户])`,
      String.raw`(?:[a-z]{2})?\d(?:[ -]?\d){11,29}`,
    ),
  },
  { type: "id", pattern: /(?<![\d-])\d{3}-\d\d-\d{4}(?![\d-])/g },
  {
    type: "id",
    pattern: introduced(
      String.raw`(?:\b(?:passport|ssn|social security|national id|id card|driver'?s licen[cs]e)|身份证|护照|驾驶?[照证]|社保卡?)`,
      String.raw`[a-z]{0,2}\d(?:[ -]?\d){5,17}x?`,
    ),
  },
  {
    type: "key",
    pattern:
      /\b(?:sk|pk|rk|ghp|gho|xox[bp])[-_][\w-]{16,}|\bakia[a-z\d]{16}\b|\beyj[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/g,
  },
  {
    type: "password",
    pattern: introduced(
      String.raw`(?:\b(?:pin|cvv2?|cvc|otp|(?:security|verification|one-time) code)|验证码|安全码|pin码)`,
      String.raw`\d{3,8}(?!\d)`,
    ),
  },
  {
    type: "password",
    pattern: introduced(
      PASSWORD,
      String.raw`(?<=\bis ["']?|[:=是为成] ?["'「]?)[!#-&(-+\--~]{3,128}(?<![.?;)])`,
    ),
    accepts: (value) => !STATES.has(value.replace(/!+$/, "")),
  },
  {
    type: "password",
    pattern: introduced(PASSWORD, String.raw`[!#-&(-+\--~]{4,128}(?<![.?;)])`),
    accepts: (value) => /[\d@#$%^&*_]/.test(value),
  },
];

function secretRange(match: RegExpExecArray): Range {
  const group = match.indices?.[1];
  return group ? { start: group[0], end: group[1] } : rangeOf(match);
}

/** Card numbers, passwords, identity numbers and API keys. */
export function findSecrets(text: string): Secret[] {
  const { text: folded, original } = foldMapped(text);
  const found = SHAPES.flatMap(({ type, pattern, accepts = () => true }) =>
    allMatches(folded, pattern)
      .map(secretRange)
      .filter(({ start, end }) => accepts(folded.slice(start, end)))
      .map(({ start, end }) => ({ ...spanOf(text, original(start, end)), type })),
  );
  return withoutOverlaps(found);
}

function labelled(text: string, hidden: (Range & { type: string })[]): string {
  return replaceRanges(text, hidden, ({ type }) => `[${type}]`);
}

export function withoutSecrets(text: string): string {
  return labelled(text, findSecrets(text));
}

/** Replaces secrets, phone numbers and email addresses with a label such as [card] or [phone]. */
export function redact(text: string): string {
  const contacts = findMentions(text).filter(({ type }) => type === "phone" || type === "email");
  const hidden = withoutOverlaps<Range & { type: string }>([...findSecrets(text), ...contacts]);
  return labelled(text, hidden);
}
