import { ServiceError } from "../../errors.js";
import type { Embedder } from "../../models/types.js";
import type { Logger } from "../../runtime.js";
import { fold, type Moment, phraseMatcher, replaceRanges } from "../../text/index.js";
import { attributesIn, partsOf } from "../facts/attributes.js";
import { CUSTOMER, personIn } from "../facts/people.js";
import { readQuestion, type Wanted } from "../facts/reading/read-question.js";
import { type Period, periodsIn } from "./periods.js";
import { contentTerms } from "./words.js";

const MOST_TERMS = 64;
const ASKS_WHEN =
  /\b(?:when|how long|(?:what|which) (?:year|month|day|date))\b|什么时候|哪一?[天年]|几[月号]|多久/;

export interface Query {
  folded: string;
  terms: string[];
  /** The speakers whom it names. */
  speakers: string[];
  wanted: Wanted;
  /** The kinds of fact that it asks for, and whose they are. */
  attributes: string[];
  person: string;
  periods: Period[];
  asksWhen: boolean;
  vector: { model: string; values: Float32Array } | undefined;
}

export interface QueryContext extends Moment {
  speakers: Iterable<string>;
  embedder: Embedder | undefined;
  builtInEmbedder: Embedder | undefined;
  log: Logger;
}

/** A speaker's name says whose words are wanted. Left in, it would find who greets them. */
function withoutSpeakers(text: string, known: string[]): { subject: string; speakers: string[] } {
  const hits = known.length > 0 ? phraseMatcher(known)(text) : [];
  const subject = replaceRanges(text, hits, () => "\0").replace(/\0(?:['’]s\b|的)?/g, "");
  if (hits.length === 0 || contentTerms(subject).length === 0) {
    return { subject: text, speakers: [] };
  }
  const speakers = [...new Set(hits.map(({ phrase }) => phrase))];
  return { subject: subject.replace(/\s+/g, " ").trim(), speakers };
}

async function vectorOf(text: string, { embedder, log }: QueryContext): Promise<Query["vector"]> {
  if (!embedder) return undefined;
  try {
    const [values] = await embedder.embed([text], "interactive");
    return values && { model: embedder.id, values };
  } catch (error) {
    if (!(error instanceof ServiceError)) throw error;
    log.warn({ code: error.code }, "memory searched by keywords alone");
    return undefined;
  }
}

/** A search may also be an attribute's bare name, such as "address". */
function attributesAskedFor(folded: string, { attribute }: Wanted): string[] {
  if (attribute) return [partsOf(attribute).name];
  const { names, rest } = attributesIn(folded);
  return contentTerms(rest).length === 0 ? names : [];
}

export async function readQuery(text: string, context: QueryContext): Promise<Query> {
  const { subject, speakers } = withoutSpeakers(text, [...context.speakers]);
  const folded = fold(text);
  const wanted = await readQuestion(text, context.builtInEmbedder);
  return {
    folded,
    wanted,
    // A question that names a speaker does not say that the speaker is the customer.
    attributes: speakers.length > 0 ? [] : attributesAskedFor(folded, wanted),
    person: personIn(folded) ?? CUSTOMER,
    terms: [...new Set(contentTerms(subject))].slice(0, MOST_TERMS),
    speakers,
    asksWhen: ASKS_WHEN.test(folded),
    periods: periodsIn(text, context),
    vector: await vectorOf(subject, context),
  };
}
