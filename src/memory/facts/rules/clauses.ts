import { detectLanguage, foldMapped, sentences } from "../../../text/index.js";
import { CUSTOMER, personIn } from "../people.js";
import { chinese } from "./chinese.js";
import { english } from "./english.js";
import type { Grammar } from "./grammar.js";

/** Longer sentences are pasted text, not plain statements. */
const LONGEST_SENTENCE = 600;
const MOST_SENTENCES = 100;
const QUOTED = /"[^"]{8,}"|「[^」]{4,}」|^>.*/g;

export interface Clause {
  /** Folded, without opening fillers or closing punctuation. */
  text: string;
  grammar: Grammar;
  /** Whom it is about, where that is clear. */
  subject: string | undefined;
  asks: boolean;
  /** The customer asked for it to be remembered. */
  stressed: boolean;
  /** A stretch of `text` as the customer wrote it. */
  written(start?: number, end?: number): string;
  /** The same with its opening words, which may hold the time. */
  quote: string;
}

function* piecesOf(folded: string, grammar: Grammar): Generator<{ start: number; end: number }> {
  let start = 0;
  for (const match of folded.matchAll(grammar.boundary)) {
    yield { start, end: match.index };
    start = match.index + match[0].length;
  }
  yield { start, end: folded.length };
}

function* clausesIn(sentence: string): Generator<Omit<Clause, "subject">> {
  const grammar = detectLanguage(sentence) === "zh" ? chinese : english;
  const mapped = foldMapped(sentence);
  const folded = mapped.text.replace(QUOTED, (quoted) => "\0".repeat(quoted.length));
  const cut = (start: number, end: number): string => {
    const range = mapped.original(start, end);
    return end > start ? sentence.slice(range.start, range.end) : "";
  };
  for (const { start, end } of piecesOf(folded, grammar)) {
    const piece = folded.slice(start, end);
    const lead = grammar.lead.exec(piece)?.[0].length ?? 0;
    const text = piece.slice(lead).replace(/(?:[\s.!?,;。~…\p{Emoji_Presentation}]|:\))+$/u, "");
    if (grammar.unreal.test(text)) return;
    if (!text || text.includes("\0")) continue;
    const from = start + lead;
    yield {
      text,
      grammar,
      asks: /\?\W*$/.test(piece) || grammar.question.test(text),
      stressed: grammar.stress.test(piece.slice(0, lead)),
      written: (first = 0, last = text.length) => cut(from + first, from + last),
      quote: cut(grammar.time.test(piece.slice(0, lead)) ? start : from, from + text.length).trim(),
    };
  }
}

/** The clauses of a message that are meant as they stand, each with its subject. */
export function clausesOf(message: string): Clause[] {
  const clauses: Clause[] = [];
  let lastPerson: string | undefined;
  for (const sentence of sentences(message).slice(0, MOST_SENTENCES)) {
    if (sentence.text.length > LONGEST_SENTENCE) continue;
    let carried: { subject: string | undefined } | undefined;
    for (const clause of clausesIn(sentence.text)) {
      const { named, subject = carriedOver(clause, named, carried) } = subjectOf(
        clause,
        lastPerson,
      );
      clauses.push({ ...clause, subject });
      const mentioned = personIn(clause.text);
      lastPerson = mentioned ?? lastPerson;
      carried = { subject: nextSubject(clause, subject, mentioned) };
    }
  }
  return clauses;
}

type Unassigned = Omit<Clause, "subject">;

function subjectOf({ text, grammar }: Unassigned, lastPerson: string | undefined) {
  const { self, person, pronoun } = grammar.subject.exec(text)?.groups ?? {};
  if (person) return { named: true, subject: personIn(person) };
  if (pronoun) return { named: true, subject: lastPerson };
  return { named: self !== undefined, subject: self && CUSTOMER };
}

function carriedOver(
  { text, grammar }: Unassigned,
  named: boolean,
  carried: { subject: string | undefined } | undefined,
): string | undefined {
  if (named) return undefined;
  if (carried) return carried.subject;
  return grammar.dropsSubject.test(text) ? CUSTOMER : undefined;
}

/** In 我有个妹妹，住在上海 it is the sister who lives in Shanghai. */
function nextSubject(
  { text }: Unassigned,
  subject: string | undefined,
  mentioned: string | undefined,
): string | undefined {
  return mentioned && /[有养]/.test(text) ? mentioned : subject;
}
