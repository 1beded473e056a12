import type { Embedder, Priority } from "../../models/types.js";
import { Recollection } from "../search/recollection.js";
import type { KeptMessage, Statement } from "../storage/entries.js";
import type { Fact, Message } from "../types.js";
import { knownAt, messageBefore } from "./changes/known.js";
import { propose } from "./changes/propose.js";
import { AGENT } from "./people.js";
import { type Sentence, sentencesOf, textsOf } from "./reading/clauses.js";
import { LIKELY, UNNAMED } from "./reading/labels.js";
import { STATES } from "./reading/passages.js";
import { readTold, type Told } from "./reading/read-told.js";
import { scorerFor, scoresOf, vectorsOf } from "./reading/scores.js";
import { admit, type WriteContext } from "./write-policy.js";

const MOST_COMPARED = 20;
const CONCEIVABLE = 0.03;

export interface LearnOptions extends WriteContext {
  /** What is remembered so far. Left out, nothing is taken to be known. */
  recollection?: Recollection;
  embedder?: Embedder | undefined;
  priority?: Priority;
}

/** Most sentences plainly state nothing, and their terms show it at a fraction of the cost. */
function isWorthEmbedding(sentence: Sentence): boolean {
  return textsOf([sentence]).some((text) => {
    const { states, corrects } = scoresOf(text);
    return Math.max(states, corrects) >= CONCEIVABLE;
  });
}

/** In "I sold the Golf, it's a Kia now" the second clause is of the first one's kind. */
function withKindCarried(told: Told, before: Told | undefined): Told {
  const follows = before && before.manner.ends >= LIKELY && told.manner.ends < LIKELY;
  if (!follows || told.attribute !== UNNAMED || told.values.length === 0) return told;
  return { ...told, subject: before.subject, attribute: before.attribute };
}

/** Only a change needs it, to tell which of several likes or plans has changed. */
async function closenessTo(told: Told, facts: Fact[], { embedder, priority }: LearnOptions) {
  const isChange = Math.max(told.manner.changes, told.manner.corrects) >= LIKELY;
  const rivals = facts.filter(({ subject }) => subject === told.subject).slice(-MOST_COMPARED);
  if (!embedder || !isChange || told.values.length === 0 || rivals.length === 0) return undefined;
  const texts = [told.values.join(" "), ...rivals.map(({ value }) => value)];
  const [own, ...theirs] = await vectorsOf(texts, embedder, priority);
  const cosine = (other: Float32Array): number =>
    other.reduce((sum, value, at) => sum + value * (own?.[at] ?? 0), 0);
  return new Map(theirs.map((vector, at) => [rivals[at]?.id ?? "", cosine(vector)]));
}

/** The statements that the classifier finds in a customer's messages. It stores nothing. */
export async function learn(messages: KeptMessage[], options: LearnOptions): Promise<Statement[]> {
  const { recollection = new Recollection(), embedder, priority } = options;
  const read = messages.map((message) => ({ message, sentences: sentencesOf(message.text) }));
  const texts = read.flatMap(({ sentences }) => textsOf(sentences.filter(isWorthEmbedding)));
  const score = await scorerFor(texts, embedder, priority);
  const learned: Statement[] = [];
  const latest = new Map<string, KeptMessage>();

  for (const { message, sentences } of read) {
    const before = latest.get(message.conversation) ?? messageBefore(recollection, message);
    latest.set(message.conversation, message);
    const allTold = readTold(sentences, score).filter(({ attribute }) => attribute !== "promise");
    for (const [at, told] of allTold.entries()) {
      const known = knownAt([...recollection.statements.all(), ...learned], message, before);
      const closeness = await closenessTo(told, known.facts, options);
      const proposals = propose(withKindCarried(told, allTold[at - 1]), { ...known, closeness });
      for (const proposal of proposals) {
        const statement = admit(proposal, message, "classifier", options);
        // Until it is stored it has no place in the order, and must come after all that have one.
        if (statement) learned.push({ ...statement, order: Number.MAX_SAFE_INTEGER });
      }
    }
  }
  return learned.map(({ order, ...statement }) => statement);
}

/** What an agent's reply undertakes. It is read by its terms, so that a commit can do it. */
export function promisesIn(message: Message, policy: WriteContext): Statement[] {
  return sentencesOf(message.text).flatMap(({ text }) => {
    if ((scoresOf(text).promise ?? 0) < STATES) return [];
    const quote = text.replace(/[.!。！]+$/, "");
    const proposal = { subject: AGENT, attribute: "promise", value: quote, quote };
    return admit(proposal, message, "classifier", policy) ?? [];
  });
}
