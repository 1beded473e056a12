import { loadNetwork, type Network } from "../../../classify/index.js";
import type { Fact } from "../../types.js";
import { partsOf } from "../attributes.js";
import { CONCEIVABLE } from "../reading/labels.js";
import type { Meanings } from "../reading/meanings.js";
import type { MessageReading } from "../reading/read-message.js";
import { type Pair, pairFeatures, textsCompared } from "./features.js";
import { type Known, messagesSince } from "./known.js";
import { shareIn } from "./likeness.js";

export const RELATION_WEIGHTS = new URL("relations.weights.json", import.meta.url);

/** What a message does to a fact. One that `adds` gives another of its kind, and both hold. */
export type Relation = "replaces" | "retracts" | "adds" | "leaves";

/** The probability of each relation. */
export interface Bearing extends Record<Relation, number> {
  fact: Fact;
}

/** Each fact that is weighed costs two embeddings. */
const MOST_WEIGHED = 8;

let network: Network<Relation> | undefined;

/** The facts that the message is likeliest to be about, oldest first. */
function candidates({ text, revision, scores }: MessageReading, known: Known): Fact[] {
  const promise = (fact: Fact): number => {
    const { name } = partsOf(fact.attribute);
    const isInReach = messagesSince(fact, known) !== undefined;
    const ofKind = Math.max(revision[name] ?? 0, scores[name] ?? 0);
    return Number(isInReach) / 2 + ofKind + shareIn(fact.value, text);
  };
  const chosen = known.facts
    .map((fact) => ({ fact, promise: promise(fact) }))
    .sort((a, b) => a.promise - b.promise)
    .slice(-MOST_WEIGHED);
  return known.facts.filter((fact) => chosen.some((each) => each.fact === fact));
}

/** The message beside each fact that it could change. A question changes none. */
export async function pairsOf(
  reading: MessageReading,
  known: Known,
  meanings: Meanings,
): Promise<Pair[]> {
  const { statements, told, revision } = reading;
  const mayRevise = Math.max(revision.replaces, revision.retracts, revision.adds) >= CONCEIVABLE;
  if (statements.length === 0 || !(mayRevise || told.length > 0)) return [];
  const facts = candidates(reading, known);
  const pairs = facts.map((fact) => ({ reading, fact, known: { ...known, facts }, meanings }));
  await meanings.load(pairs.flatMap(textsCompared));
  return pairs;
}

export function bearingOf(pair: Pair): Bearing {
  network ??= loadNetwork<Relation>(RELATION_WEIGHTS);
  return { fact: pair.fact, ...network.probabilities(pairFeatures(pair)) };
}

/** The probability that the fact no longer holds. */
export function chanceOfEnd({ replaces, retracts }: Bearing): number {
  return replaces + retracts;
}
