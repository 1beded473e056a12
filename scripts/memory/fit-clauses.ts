import { type Classifier, fitMultiLabel } from "../../src/classify/index.js";
import { kindLabels } from "../../src/memory/facts/reading/labels.js";
import { describeClause } from "../../src/memory/facts/reading/scores.js";
import type { Embedder } from "../../src/models/types.js";
import { writtenExamples as actExamples } from "../acts/examples.js";
import { type Example, LABELS, unmarked } from "./examples.js";
import { pick, variantsOf } from "./variants.js";

/** A variant repeats its example's words, and a borrowed example was not labelled for this. */
const LESSER_WEIGHT = 0.5;
const COURTESIES = ["greets", "thanks", "closes", "acknowledges", "yes"];
const NO_FACTS = [
  "asks",
  "requests",
  "reports_problem",
  "wants_person",
  "rejects_answer",
  "keyword",
];

/** The examples of acts that tell nothing about the customer: courtesy, questions and requests. */
function borrowedExamples(): Example[] {
  return actExamples().flatMap(({ text, labels, open, language }): Example[] => {
    const all: string[] = [...labels, ...open];
    if (labels.length === 0 || all.includes("tells") || /[[\]{}<>]/.test(text)) return [];
    const example = { marked: text, language };
    if (labels.every((act) => COURTESIES.includes(act))) {
      return [{ ...example, labels: ["courtesy"], open: [] }];
    }
    if (!labels.every((act) => NO_FACTS.includes(act)) || pick([0, 1, 2], text) === 0) return [];
    return [
      { ...example, labels: labels.includes("asks") ? ["asks"] : [], open: ["asks", "supposed"] },
    ];
  });
}

/**
 * "If I live in Leeds" must teach nothing against "I live in Leeds", since its own sign overrules
 * the others. And a correction is a change too.
 */
function openOf({ labels, open }: Example): string[] {
  if (labels.includes("supposed")) return [...open, "states", "other", "changes", ...kindLabels()];
  return labels.includes("corrects") ? [...open, "changes"] : open;
}

export async function fitClauses(written: Example[], embedder: Embedder): Promise<Classifier> {
  const lesser = [...variantsOf(written), ...borrowedExamples()];
  const examples = [...written, ...lesser].map((example, at) => ({
    ...describeClause(unmarked(example.marked).text),
    labels: example.labels,
    open: openOf(example),
    weight: at < written.length ? 1 : LESSER_WEIGHT,
  }));
  const vectors = await embedder.embed(
    examples.map(({ text }) => text),
    "bulk",
  );
  return fitMultiLabel(
    examples.map((example, at) => ({ ...example, vector: vectors[at] })),
    LABELS,
    {
      embedder: embedder.id,
      embeddingScale: 2,
      positiveWeight: 1.5,
      features: 9000,
      epochs: 10,
      rate: 1.1,
      dropout: 0.2,
    },
  );
}
