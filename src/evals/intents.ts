import { join } from "node:path";
import { z } from "zod";
import type { DeclaredIntents, Understanding } from "../conversations/understand/index.js";
import { InputError } from "../errors.js";
import type { OnProgress } from "../runtime.js";
import { bestThreshold, percent, readRows } from "./rows.js";

const intentRow = z.object({
  text: z.string().trim().min(1),
  intent: z.string().min(1).nullable(),
});
const LIKE = '{"text": "…", "intent": "track_order"}, with null for none of the intents';
const CONFUSIONS_SHOWN = 5;

/** Percentages; `null` where the set has no row of the kind that a figure needs. */
export interface IntentRates {
  inscope: number | null;
  outofscope: number | null;
  balanced: number | null;
}

export interface IntentFigures extends IntentRates {
  intents: number;
  rows: number;
  /** The commonest mistakes, which show where more examples would help. */
  confusions: { expected: string | null; got: string | null; rows: number }[];
  /** For `understanding.intentThreshold`. It needs rows of both kinds. */
  suggested: (IntentRates & { threshold: number }) | null;
}

interface Outcome {
  expected: string | null;
  name: string;
  confidence: number;
}

/** Declares the intents in the folder's examples.jsonl, and scores them on its test.jsonl. */
export async function evaluateIntents(options: {
  understanding: Understanding;
  path: string;
  threshold: number;
  onProgress?: OnProgress;
}): Promise<IntentFigures> {
  const { understanding, path, threshold, onProgress } = options;
  const intents = await readIntents(join(path, "examples.jsonl"));
  const testFile = join(path, "test.jsonl");
  const rows = await readRows(testFile, intentRow, LIKE);
  const stray = rows.find(({ intent }) => intent !== null && !Object.hasOwn(intents, intent));
  if (stray) {
    const problem = `${testFile}, line ${stray.line}: ${stray.intent} has no examples.`;
    throw new InputError("bad_eval_row", problem, { fix: "Add some to examples.jsonl." });
  }

  const outcomes: Outcome[] = [];
  for (const { text, intent } of rows) {
    outcomes.push({ expected: intent, ...(await understanding.nearestIntent(text, intents)) });
    onProgress?.({ label: "Reading messages", done: outcomes.length, total: rows.length });
  }
  const rates = ratesAt(threshold, outcomes);
  const best = bestThreshold((other) => ratesAt(other, outcomes).balanced ?? 0);
  return {
    intents: Object.keys(intents).length,
    rows: rows.length,
    ...rates,
    confusions: confusionsAt(threshold, outcomes),
    suggested: rates.balanced === null ? null : { threshold: best, ...ratesAt(best, outcomes) },
  };
}

async function readIntents(file: string): Promise<DeclaredIntents> {
  const intents = new Map<string, { examples: string[] }>();
  for (const { text, intent } of await readRows(file, intentRow, LIKE)) {
    if (intent === null) continue;
    if (!intents.has(intent)) intents.set(intent, { examples: [] });
    intents.get(intent)?.examples.push(text);
  }
  if (intents.size > 0) return Object.fromEntries(intents);
  throw new InputError("empty_eval_file", `${file} has no row with an intent.`);
}

function answerAt(threshold: number, { name, confidence }: Outcome): string | null {
  return confidence >= threshold ? name : null;
}

function ratesAt(threshold: number, outcomes: Outcome[]): IntentRates {
  const isRight = (outcome: Outcome): boolean => answerAt(threshold, outcome) === outcome.expected;
  const inscope = percent(
    outcomes.filter(({ expected }) => expected !== null),
    isRight,
  );
  const outofscope = percent(
    outcomes.filter(({ expected }) => expected === null),
    isRight,
  );
  const hasBoth = inscope !== null && outofscope !== null;
  return {
    inscope,
    outofscope,
    balanced: hasBoth ? Math.round((inscope + outofscope) * 5) / 10 : null,
  };
}

function confusionsAt(threshold: number, outcomes: Outcome[]): IntentFigures["confusions"] {
  const found = new Map<string, IntentFigures["confusions"][number]>();
  for (const outcome of outcomes) {
    const [expected, got] = [outcome.expected, answerAt(threshold, outcome)];
    if (got === expected) continue;
    const key = JSON.stringify([expected, got]);
    found.set(key, { expected, got, rows: (found.get(key)?.rows ?? 0) + 1 });
  }
  return [...found.values()].sort((a, b) => b.rows - a.rows).slice(0, CONFUSIONS_SHOWN);
}
