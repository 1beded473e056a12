import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { allMatches, foldMapped, type Language } from "../../text/index.js";
import type { Emotion } from "../types.js";
import { once } from "./once.js";

type Kind = Exclude<Emotion, "neutral"> | "trouble";

export interface Cue {
  kind: Kind;
  /** As the customer wrote it, with its negation if it has one. */
  text: string;
  negated: boolean;
}

const MAX_CHARACTERS = 2000;
const NEGATION_REACH = 30;
const NEGATION =
  /(?:\b(?:not|no|never|hardly|without|nothing|\w+n't|dont|isnt)(?: (?:at all|very|so|too|that|really|exactly|an?|be|been|feel|longer|need to|in an?y?))* |(?:不|没有?|别|不用|不必|无需)(?:是|太|很|怎么|那么|再|算|会|什么)*)$/;
/** Negations in form only: "couldn't be more pleased", 能不能快点, 特别开心. */
const NOT_NEGATION = /(?:never been so |(.)[不没]\1|特别|还不|怎么不)$/;
const SHOUTING = /\b[A-Z]{2,}\b[ ,.!']+\b[A-Z]{2,}\b[ ,.!']+\b[A-Z]{2,}\b|[!！?？]{2,}/;
const ASKING =
  /[?？]\s*$|^\s*(?:what|when|where|which|who|how|is|are|do|does|can|could|may)\b|[吗嗎呢]\W*$|请问|請問|多少|几点|怎么|哪/i;

const patterns = once(() => {
  const file = readFileSync(new URL("./emotion-cues.yaml", import.meta.url), "utf8");
  const lists: Record<Kind, Record<Language, string>> = parse(file);
  return Object.entries(lists).map(([kind, { en, zh }]) => {
    const wholeWords = `(?<![a-z])(?:${en.replaceAll("\n", "|")})(?:(?<![a-z])|(?![a-z]))`;
    return {
      kind: kind as Kind,
      pattern: new RegExp(`${wholeWords}|${zh.replaceAll("\n", "|")}`, "g"),
    };
  });
});

export function findCues(text: string): Cue[] {
  const folded = foldMapped(text.slice(0, MAX_CHARACTERS));
  return patterns().flatMap(({ kind, pattern }) =>
    allMatches(folded.text, pattern).map(({ 0: found, index }) => {
      const before = folded.text.slice(Math.max(0, index - NEGATION_REACH), index);
      const negation = NOT_NEGATION.test(before) ? "" : (NEGATION.exec(before)?.[0] ?? "");
      const { start, end } = folded.original(index - negation.length, index + found.length);
      return { kind, text: text.slice(start, end).trim(), negated: negation !== "" };
    }),
  );
}

/** "Not happy" shows anger; "not worried" and 不着急 show nothing. */
export function shownBy({ kind, negated }: Cue): Kind | undefined {
  if (!negated) return kind;
  return kind === "happy" ? "angry" : undefined;
}

export function mayBeSarcasm(cues: Cue[]): boolean {
  const shown = cues.map(shownBy);
  return shown.includes("happy") && (shown.includes("trouble") || shown.includes("angry"));
}

export function isAsking(text: string): boolean {
  return ASKING.test(text.slice(-MAX_CHARACTERS));
}

/** What the classifier is told beside the text, so that it reads a cue that no example had. */
export function marksOf(text: string, cues: Cue[]): string[] {
  const shown = cues.map((cue) => shownBy(cue) ?? "denied");
  const repeated = shown.filter((kind, at) => shown.indexOf(kind) < at);
  const marks = new Set<string>([...shown, ...repeated.map((kind) => `${kind} twice`)]);
  if (mayBeSarcasm(cues)) marks.add("sarcasm");
  if (SHOUTING.test(text)) marks.add("shouting");
  if (marks.size === 0 && isAsking(text)) marks.add("plain question");
  return [...marks];
}
