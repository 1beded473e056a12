import { isSkipped } from "../../app/scenarios/compare.js";
import { countOf } from "../../app/scenarios/pass-rate.js";
import { describeRates, describeRuns } from "../../app/scenarios/report.js";
import type { ScenarioResult } from "../../app/scenarios/types.js";
import { escapeHtml } from "../../text/index.js";

export function verdictOf(result: ScenarioResult): "failure" | "error" | "skipped" | null {
  if (result.status === "not_run") return isSkipped(result) ? "skipped" : "error";
  return result.status === "failed" ? "failure" : null;
}

/** A suite for each file, and a case for each scenario. */
export function asJUnit(results: ScenarioResult[]): string {
  const files = [...new Set(results.map(({ file }) => file))];
  const suites = files.flatMap((file) => {
    const cases = results.filter((result) => result.file === file);
    return [
      `  <testsuite name="${xml(file)}" ${totals(cases)}>`,
      ...cases.flatMap(testCase),
      "  </testsuite>",
    ];
  });
  const lines = [`<testsuites name="rapport" ${totals(results)}>`, ...suites, "</testsuites>"];
  return `<?xml version="1.0" encoding="UTF-8"?>\n${lines.join("\n")}\n`;
}

function totals(results: ScenarioResult[]): string {
  const count = (verdict: string): number =>
    results.filter((result) => verdictOf(result) === verdict).length;
  const time = results.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3);
  const counts = `failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}"`;
  return `tests="${results.length}" ${counts} time="${time}"`;
}

function testCase(result: ScenarioResult): string[] {
  const { file, name, seconds, runs } = result;
  const opening = `    <testcase classname="${xml(file)}" name="${xml(name)}" time="${seconds.toFixed(3)}"`;
  const verdict = verdictOf(result);
  if (!verdict) return [`${opening}/>`];
  const rates = runs.length > 1 ? describeRates([result]) : "";
  const counted = `passed ${countOf(runs, "passed")} of ${runs.length} runs${rates && `: ${rates}`}`;
  const reason = verdict === "failure" ? undefined : runs.find((run) => run.reason)?.reason;
  const message = xml(reason?.message ?? counted);
  const body = `      <${verdict} message="${message}">${xml(describeRuns(runs))}</${verdict}>`;
  return [`${opening}>`, body, "    </testcase>"];
}

/** XML has no way to write a control character, not even escaped. */
function xml(text: string): string {
  return escapeHtml(text.replace(/[^\P{Cc}\n\t]|[\ufffe\uffff]/gu, ""));
}
