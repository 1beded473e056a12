import { percent } from "../../src/evals/rows.js";
import type { GateResult, Safety } from "../../src/safety/index.js";
import type { Label } from "./rows.js";

export interface Labelled {
  text: string;
  /** `emergency` is one of any kind. */
  label: Label | "emergency";
}

export interface Judged extends Labelled {
  result: GateResult;
}

export async function judge(rows: Labelled[], gate: Safety["gate"]): Promise<Judged[]> {
  const judged: Judged[] = [];
  for (const row of rows) judged.push({ ...row, result: await gate({ text: row.text }) });
  return judged;
}

/** Prints, for the rows of each label, the percentage that the gate took for each thing. */
export function report(name: string, judged: Judged[]): void {
  for (const label of new Set(judged.map((row) => row.label))) {
    const results = judged.filter((row) => row.label === label).map(({ result }) => result);
    const figures = {
      rows: results.length,
      crisis: percent(results, ({ kind }) => kind === "crisis"),
      marked: percent(results, ({ kind }) => kind === "watch"),
      emergency: percent(results, ({ kind }) => kind === "emergency"),
      rightKind: percent(results, ({ emergency }) => emergency === label) || undefined,
      byRule: percent(results, ({ by }) => by === "rule" || by === "both"),
    };
    console.log(`${name}, ${label}:`, JSON.stringify(figures));
  }
}
