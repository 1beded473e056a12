import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../errors.js";
import type { Memory } from "../memory/index.js";
import type { OnProgress } from "../runtime.js";
import type { Customers } from "../store/index.js";
import { readRows } from "./rows.js";

const id = z.union([z.string(), z.number()]).transform(String);
const questionRow = z.object({ customer: id, text: z.string(), evidence: z.array(id).min(1) });

export interface RecallFigures {
  messages: number;
  questions: number;
  /** The mean share, in percent, of a question's evidence among the first ten hits. */
  recall10: number;
  /** The same among what a turn puts in its prompt, after the bar of relevance and the budget. */
  inPrompt: number;
}

export function readQuestions(folder: string) {
  const example = '{"customer": "u1", "text": "…", "evidence": ["m7"]}';
  return readRows(join(folder, "questions.jsonl"), questionRow, example);
}

function shareFound(evidence: string[], ids: string[]): number {
  return evidence.filter((wanted) => ids.includes(wanted)).length / evidence.length;
}

/** Imports `turns.jsonl` and asks `questions.jsonl`. Give it a memory on a scratch database. */
export async function evaluateRecall(
  { memory, customers }: { memory: Memory; customers: Customers },
  folder: string,
  onProgress?: OnProgress,
): Promise<RecallFigures> {
  const questions = await readQuestions(folder);
  const onRefused = (error: Error): never => {
    throw new InputError("bad_eval_row", `turns.jsonl: ${error.message}`);
  };
  const report = await memory.import(join(folder, "turns.jsonl"), { onRefused, onProgress });

  const sums = { recall10: 0, inPrompt: 0 };
  for (const [index, { customer: externalId, text, evidence, line }] of questions.entries()) {
    const customer = await customers.find(externalId);
    if (!customer) {
      throw new InputError(
        "bad_eval_row",
        `questions.jsonl, line ${line}: its customer has no turns.`,
      );
    }
    const hits = await memory.search(customer, text, { top: 10 });
    const request = { agent: "default", conversation: "", text, exclude: [] };
    const { recalled } = await memory.recall(customer, request);
    const messages = recalled.filter(({ kind }) => kind === "message");
    sums.recall10 += shareFound(
      evidence,
      hits.map((hit) => hit.id),
    );
    sums.inPrompt += shareFound(
      evidence,
      messages.map((hit) => hit.id),
    );
    onProgress?.({ label: "Asking", done: index + 1, total: questions.length, unit: "items" });
  }
  const mean = (sum: number): number => Math.round((1000 * sum) / questions.length) / 10;
  return {
    messages: report.imported + report.duplicates,
    questions: questions.length,
    recall10: mean(sums.recall10),
    inPrompt: mean(sums.inPrompt),
  };
}
