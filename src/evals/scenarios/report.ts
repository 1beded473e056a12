import { escapeHtml } from "../../text/index.js";
import type { Failure, ScenarioResult } from "./play.js";

export function passed({ passes, runs }: ScenarioResult): boolean {
  return passes === runs;
}

export function describeResult(result: ScenarioResult): string {
  const { file, name, passes, runs, failures } = result;
  const count = runs > 1 ? ` (${passes} of ${runs} runs)` : "";
  const details = failures.map((failure) => describeFailure(failure).replace(/^/gm, "      "));
  return [`${passed(result) ? "pass" : "FAIL"}  ${file}: ${name}${count}`, ...details].join("\n");
}

export function summarise(results: ScenarioResult[]): string {
  const runs = results[0]?.runs ?? 1;
  const every = runs > 1 ? ` in every one of ${runs} runs` : "";
  return `${results.filter(passed).length} of ${results.length} scenarios passed${every}.`;
}

function describeFailure({ where, said, reply, problems }: Failure): string {
  return `${where}: ${problems.join("; ")}\n  customer: ${said}\n  agent: ${reply || "(nothing)"}`;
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
  const failures = results.filter((result) => !passed(result)).length;
  const time = results.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3);
  return `tests="${results.length}" failures="${failures}" errors="0" time="${time}"`;
}

function testCase(result: ScenarioResult): string[] {
  const { file, name, seconds, passes, runs, failures } = result;
  const opening = `    <testcase classname="${xml(file)}" name="${xml(name)}" time="${seconds.toFixed(3)}"`;
  if (passed(result)) return [`${opening}/>`];
  const details = xml(failures.map(describeFailure).join("\n"));
  const failure = `      <failure message="passed ${passes} of ${runs} runs">${details}</failure>`;
  return [`${opening}>`, failure, "    </testcase>"];
}

/** XML has no way to write a control character, not even escaped. */
function xml(text: string): string {
  return escapeHtml(text.replace(/[^\P{Cc}\n\t]|[\ufffe\uffff]/gu, ""));
}
