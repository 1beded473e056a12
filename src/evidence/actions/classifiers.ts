import { type Classifier, loadClassifier } from "../../classify/index.js";
import type { Embedder } from "../../models/types.js";
import type { Clause } from "./clauses.js";
import { describeStance, describeTopic } from "./describe.js";
import type { Topic, TopicShares } from "./topics.js";
import type { Stance } from "./types.js";

export type StanceShares = Record<Stance, number>;

let loaded: { stance: Classifier<Stance>; topic: Classifier<Topic> } | undefined;

/** Read on first use, so that commands start fast. */
function classifiers(): NonNullable<typeof loaded> {
  loaded ??= {
    stance: loadClassifier(new URL("./stance.weights.json", import.meta.url)),
    topic: loadClassifier(new URL("./topic.weights.json", import.meta.url)),
  };
  return loaded;
}

/** With a vector, the mean of both heads, which errs less than either. */
export function stanceOf(clause: Clause, vector?: Float32Array): StanceShares {
  const { stance } = classifiers();
  const described = describeStance(clause);
  const shares = stance.predict(described).probabilities;
  if (!vector) return shares;
  const embedded = stance.predict({ ...described, vector }).probabilities;
  for (const label of stance.parts.labels) shares[label] = (shares[label] + embedded[label]) / 2;
  return shares;
}

/** How likely it is that the clause claims anything. */
export function claimShare(stance: StanceShares): number {
  return 1 - stance.none - stance.ask;
}

export function topicOf(plain: string, vector?: Float32Array): TopicShares {
  return classifiers().topic.predict({ ...describeTopic(plain), vector }).probabilities;
}

/** None where the embedder is absent, is not the one of the fit, or fails: terms then decide. */
export async function vectorsOf(
  clauses: readonly Clause[],
  embedder: Embedder | undefined,
): Promise<Float32Array[]> {
  if (clauses.length === 0 || !embedder) return [];
  if (embedder.id !== classifiers().stance.parts.embedding?.embedder) return [];
  return embedder.embed(clauses.map(({ plain }) => plain)).catch(() => []);
}
