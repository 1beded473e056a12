import type { Embedder, Priority } from "../../models/types.js";
import { Recollection } from "../search/recollection.js";
import type { KeptMessage, Statement } from "../storage/entries.js";
import type { Message } from "../types.js";
import { type Compare, pastAsides, REACH } from "./changes/asides.js";
import { type Known, knownAt, messagesBefore } from "./changes/known.js";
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
    const { states, corrects, changes } = scoresOf(text);
    return Math.max(states, corrects, changes) >= CONCEIVABLE;
  });
}

/** In "I sold the Golf, it's a Kia now" the second clause is of the first one's kind. */
function withKindCarried(told: Told, before: Told | undefined): Told {
  const follows = before && before.manner.ends >= LIKELY && told.manner.ends < LIKELY;
  if (!follows || told.attribute !== UNNAMED || told.values.length === 0) return told;
  return { ...told, subject: before.subject, attribute: before.attribute };
}

function comparer({ embedder, priority }: LearnOptions): Compare {
  return async (text, others) => {
    const [own, ...theirs] = await vectorsOf([text, ...others], embedder, priority);
    return theirs.map((other) => other.reduce((sum, each, at) => sum + each * (own?.[at] ?? 0), 0));
  };
}

/** Only a change needs it, to tell which of several likes or plans has changed. */
async function closenessTo(told: Told, { facts, lastSaid }: Known, compare: Compare) {
  const isChange = Math.max(told.manner.changes, told.manner.corrects) >= LIKELY;
  const rivals = facts
    .filter((fact) => fact.subject === told.subject || fact === lastSaid)
    .slice(-MOST_COMPARED);
  if (!isChange || told.values.length === 0 || rivals.length === 0) return undefined;
  const cosines = await compare(
    told.values.join(" "),
    rivals.map(({ value }) => value),
  );
  if (cosines.length === 0) return undefined;
  return new Map(cosines.map((cosine, at) => [rivals[at]?.id ?? "", cosine]));
}

/** The statements that the classifier finds in a customer's messages. It stores nothing. */
export async function learn(messages: KeptMessage[], options: LearnOptions): Promise<Statement[]> {
  const { recollection = new Recollection(), embedder, priority } = options;
  const read = messages.map((message) => ({ message, sentences: sentencesOf(message.text) }));
  const texts = read.flatMap(({ sentences }) => textsOf(sentences.filter(isWorthEmbedding)));
  const score = await scorerFor(texts, embedder, priority);
  const learned: Statement[] = [];
  const compare = comparer(options);
  const latest = new Map<string, KeptMessage[]>();

  for (const { message, sentences } of read) {
    const thread = latest.get(message.conversation) ?? messagesBefore(recollection, message);
    const earlier = thread.slice(-REACH);
    latest.set(message.conversation, [...earlier, message]);
    const allTold = readTold(sentences, score).filter(({ attribute }) => attribute !== "promise");
    for (const [at, told] of allTold.entries()) {
      const statements = [...recollection.statements.all(), ...learned];
      const direct = knownAt(statements, message, earlier.at(-1));
      const known = await pastAsides(told, direct, earlier, compare);
      const closeness = await closenessTo(told, known, compare);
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
