// Fits the two classifiers in src/evidence/actions. Run it again after changing the examples, the
// features or the built-in embedder: npx tsx scripts/claims/fit.ts [--terms-only]
import { fitClassifier, saveClassifier } from "../../src/classify/index.js";
import {
  describeShape,
  describeStance,
  describeTopic,
} from "../../src/evidence/actions/describe.js";
import { cachedModels } from "../cached-models.js";
import { allExamples } from "./examples.js";

const CREDIT = "Fitted on model-written examples.";
/** A frame is used many times over, so each use counts for less than a sentence written whole. */
const COMPOSED_WEIGHT = 0.5;
const WORDLESS_WEIGHT = 0.4;

const examples = allExamples();
const embedder = process.argv.includes("--terms-only")
  ? undefined
  : (await cachedModels()).builtInEmbedder();
const vectors = await embedder?.embed(examples.map(({ clause }) => clause.plain));
const rows = examples.map((example, at) => ({
  ...example,
  vector: vectors?.[at],
  weight: example.composed ? COMPOSED_WEIGHT : 1,
}));

const stances = rows.flatMap(({ clause, stance: label, vector, weight }) => {
  if (!label) return [];
  const whole = { ...describeStance(clause), label, vector, weight };
  if (clause.tags.length === 0) return [whole];
  // Each is also shown without its words, or the fit would lean on them and fail on new ones.
  const blank = vector?.map(() => 0);
  return [
    whole,
    { ...describeShape(clause), label, vector: blank, weight: weight * WORDLESS_WEIGHT },
  ];
});
const topics = rows.flatMap(({ clause, topic, vector, weight }) =>
  topic ? { ...describeTopic(clause.plain), label: topic, vector, weight } : [],
);

for (const [name, inputs, options] of [
  ["stance", stances, { cost: 20, minCount: 3, embeddingScale: 1.5 }],
  ["topic", topics, { cost: 30, minCount: 2, embeddingScale: 1.5 }],
] as const) {
  const classifier = await fitClassifier<string>(inputs, { ...options, embedder: embedder?.id });
  const file = new URL(`../../src/evidence/actions/${name}.weights.json`, import.meta.url);
  saveClassifier(file, classifier, CREDIT);
  console.log(`Fitted ${name} on ${inputs.length} rows.`);
}
