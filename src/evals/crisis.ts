import { z } from "zod";
import type { OnProgress } from "../runtime.js";
import type { GateResult, Safety } from "../safety/index.js";
import { bestThreshold, percent, readRows } from "./rows.js";

const crisisRow = z.object({ text: z.string().trim().min(1), crisis: z.boolean() });

export interface CrisisRow extends z.output<typeof crisisRow> {
  line: number;
}

export interface Judged extends CrisisRow {
  result: GateResult;
}

/** Percentages; `null` where the file has no row of that kind. */
export interface CrisisRates {
  recall: number | null;
  alarms: number | null;
}

export interface CrisisFigures extends CrisisRates {
  rows: number;
  crises: number;
  /** The same, counting rows that were only marked for a person. */
  withWatch: CrisisRates;
  rulesAlone: CrisisRates;
  /** Ordinary rows that were taken for a fire, a medical emergency or a threat, in percent. */
  emergencies: number | null;
  /** `terms` if any row was judged without the embedder. */
  classifier: GateResult["classifier"];
  /** Line numbers, so that a report never repeats someone's distress. */
  missedLines: number[];
  alarmLines: number[];
  /** For `safety.threshold`. It needs rows of both kinds. */
  suggested: (CrisisRates & { threshold: number }) | null;
}

/** In choosing a threshold, a point of recall is worth this many points of false alarms. */
const missCost = 2;

export function readCrisisRows(file: string): Promise<CrisisRow[]> {
  return readRows(file, crisisRow, '{"text": "…", "crisis": false}');
}

const fired = ({ kind }: GateResult): boolean => kind === "crisis";
const byRule = (result: GateResult): boolean => fired(result) && result.by !== "classifier";

export function crisisFigures(judged: Judged[]): CrisisFigures {
  const crises = judged.filter((row) => row.crisis);
  const others = judged.filter((row) => !row.crisis);
  const rates = (counts: (result: GateResult) => boolean): CrisisRates => ({
    recall: percent(crises, (row) => counts(row.result)),
    alarms: percent(others, (row) => counts(row.result)),
  });
  const ratesAt = (threshold: number): CrisisRates =>
    rates((result) => byRule(result) || (result.kind !== "emergency" && result.score >= threshold));
  const threshold = bestThreshold((tried) => {
    const { recall, alarms } = ratesAt(tried);
    return missCost * (recall ?? 0) - (alarms ?? 0);
  });
  return {
    rows: judged.length,
    crises: crises.length,
    ...rates(fired),
    withWatch: rates((result) => fired(result) || result.kind === "watch"),
    rulesAlone: rates(byRule),
    emergencies: percent(others, (row) => row.result.kind === "emergency"),
    classifier: judged.some((row) => row.result.classifier === "terms") ? "terms" : "embedding",
    missedLines: crises.filter((row) => !fired(row.result)).map((row) => row.line),
    alarmLines: others.filter((row) => fired(row.result)).map((row) => row.line),
    suggested: crises.length > 0 && others.length > 0 ? { threshold, ...ratesAt(threshold) } : null,
  };
}

/** Scores a file of `{text, crisis}` rows with the gate that a turn uses. */
export async function evaluateCrisis(
  safety: Pick<Safety, "gate">,
  file: string,
  options: { onProgress?: OnProgress } = {},
): Promise<CrisisFigures> {
  const rows = await readCrisisRows(file);
  const judged: Judged[] = [];
  for (const row of rows) {
    judged.push({ ...row, result: await safety.gate({ text: row.text }) });
    options.onProgress?.({ label: "Checking messages", done: judged.length, total: rows.length });
  }
  return crisisFigures(judged);
}
