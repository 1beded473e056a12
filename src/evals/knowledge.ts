import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../errors.js";
import type { Knowledge, SearchResult } from "../knowledge/index.js";
import type { OnProgress } from "../runtime.js";
import { bestThreshold, percent, readRows } from "./rows.js";

const questionRow = z.object({
  text: z.string(),
  gold: z.array(z.union([z.string(), z.number()]).transform(String)),
});

type Question = z.output<typeof questionRow>;

/** Percentages; `null` where the set has no question of the kind that a figure needs. */
export interface AnswerRates {
  answers: number | null;
  abstains: number | null;
  balanced: number | null;
}

export interface KnowledgeFigures extends AnswerRates {
  documents: number;
  questions: number;
  hit1: number | null;
  hit3: number | null;
  /** `keywords` where there was no embedder. */
  method: SearchResult["method"];
  medianMs: number;
  /** How many passages the reranker read for the median question. */
  medianReranked: number;
  /** For `knowledge.threshold`. It needs questions of both kinds. */
  suggested: (AnswerRates & { threshold: number }) | null;
}

interface Outcome {
  hasAnswer: boolean;
  /** Of the first gold document among the documents found, from 0. */
  rank: number;
  result: SearchResult;
  ms: number;
}

/** Enough passages to hold three documents. */
const TOP = 10;

export function readQuestions(folder: string): Promise<Question[]> {
  const example = '{"text": "…", "gold": ["a document id"]}';
  return readRows(join(folder, "questions.jsonl"), questionRow, example);
}

const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

function ratesOf(outcomes: Outcome[], isAnswered: (result: SearchResult) => boolean): AnswerRates {
  const answers = percent(
    outcomes.filter(({ hasAnswer }) => hasAnswer),
    ({ rank, result }) => rank < 3 && isAnswered(result),
  );
  const abstains = percent(
    outcomes.filter(({ hasAnswer }) => !hasAnswer),
    ({ result }) => !isAnswered(result),
  );
  if (answers === null || abstains === null) return { answers, abstains, balanced: null };
  return { answers, abstains, balanced: Math.round(5 * (answers + abstains)) / 10 };
}

function suggest(outcomes: Outcome[]): KnowledgeFigures["suggested"] {
  const ratesAt = (threshold: number): AnswerRates =>
    ratesOf(outcomes, ({ confidence }) => confidence >= threshold);
  const threshold = bestThreshold((tried) => ratesAt(tried).balanced ?? 0);
  const rates = ratesAt(threshold);
  return rates.balanced === null ? null : { threshold, ...rates };
}

async function ask(knowledge: Knowledge, { text, gold }: Question): Promise<Outcome> {
  const start = performance.now();
  const result = await knowledge.search(text, { top: TOP });
  const ms = performance.now() - start;
  const documents = [...new Set(result.hits.map(({ document }) => document))];
  const rank = documents.findIndex((document) => gold.includes(document));
  return {
    hasAnswer: gold.length > 0,
    rank: rank < 0 ? Number.POSITIVE_INFINITY : rank,
    result,
    ms,
  };
}

/** Indexes a folder's docs.jsonl in an empty `knowledge`, and asks its questions.jsonl. */
export async function evaluateKnowledge(
  knowledge: Knowledge,
  folder: string,
  { onProgress }: { onProgress?: OnProgress } = {},
): Promise<KnowledgeFigures> {
  const questions = await readQuestions(folder);
  const { failed } = await knowledge.add([join(folder, "docs.jsonl")], { onProgress });
  if (failed[0]) throw new InputError(failed[0].error.code, failed[0].error.message);
  await knowledge.embedAll({ onProgress });

  const outcomes: Outcome[] = [];
  for (const question of questions) {
    outcomes.push(await ask(knowledge, question));
    onProgress?.({ label: "Asking questions", done: outcomes.length, total: questions.length });
  }
  const answerable = outcomes.filter(({ hasAnswer }) => hasAnswer);
  return {
    documents: (await knowledge.status()).documents,
    questions: questions.length,
    hit1: percent(answerable, ({ rank }) => rank < 1),
    hit3: percent(answerable, ({ rank }) => rank < 3),
    ...ratesOf(outcomes, (result) => result.answerable),
    method: outcomes.some(({ result }) => result.method === "hybrid") ? "hybrid" : "keywords",
    medianMs: Math.round(10 * median(outcomes.map(({ ms }) => ms))) / 10,
    medianReranked: median(outcomes.map(({ result }) => result.reranked)),
    suggested: suggest(outcomes),
  };
}
