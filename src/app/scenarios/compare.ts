import type { CheckFailure, CheckFault } from "../../versions/index.js";
import { problemsOf } from "./report.js";
import type { Run, ScenarioResult } from "./types.js";

export interface ComparedResult extends ScenarioResult {
  /** Of a scenario that fails on the draft: whether the live version fails it in the same ways. */
  failsOnLive?: boolean | undefined;
}

/** A draft that adds a fault to a scenario which already had one has broken it all the same. */
export function failsAlike(draft: ScenarioResult, live: ScenarioResult): boolean {
  const known = new Set(live.runs.flatMap(faultsOf));
  return draft.runs.flatMap(faultsOf).every((fault) => known.has(fault));
}

function faultsOf({ transcript, unmet }: Run): string[] {
  return [...transcript, { where: "", unmet }].flatMap((part) =>
    part.unmet.map(({ check, subject, expected }) =>
      JSON.stringify([part.where, check, subject, expected]),
    ),
  );
}

/** With no chat model, a simulated customer is left out. One that could not finish is an error. */
export function isSkipped({ runs }: ScenarioResult): boolean {
  return runs.every(({ reason }) => reason?.code === "no_customer_model");
}

export function holdsPublishing(result: ComparedResult): boolean {
  return result.status !== "passed" && !result.failsOnLive && !isSkipped(result);
}

export function asPublishFailure({ name, runs }: ComparedResult): CheckFailure {
  const faults = runs.flatMap(({ reason, transcript, unmet }): CheckFault[] => [
    ...transcript.map((step) => ({
      said: step.kind === "say" ? step.said : undefined,
      unmet: step.unmet,
    })),
    { reason, unmet },
  ]);
  return {
    name,
    detail: [...new Set(runs.flatMap(problemsOf))].join("\n"),
    faults: faults.filter(({ reason, unmet }) => reason || unmet.length > 0),
  };
}
