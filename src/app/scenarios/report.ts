import { countOf, passRates } from "./pass-rate.js";
import type { Exchange, ObservedCall, Run, ScenarioResult, Unmet } from "./types.js";

const MARKS = { passed: "pass", failed: "FAIL", not_run: "not run" };

export function passed({ status }: ScenarioResult): boolean {
  return status === "passed";
}

export function describeResult(result: ScenarioResult): string {
  const { file, name, status, runs } = result;
  const count = runs.length > 1 ? ` (${countOf(runs, "passed")} of ${runs.length} runs)` : "";
  const lines = [runs.length > 1 ? describeRates([result]) : "", describeRuns(runs)];
  const details = lines.filter(Boolean).map((text) => text.replace(/^/gm, "      "));
  return [`${MARKS[status]}  ${file}: ${name}${count}`, ...details].join("\n");
}

export function summarise(results: ScenarioResult[]): string {
  const repeats = results[0]?.runs.length ?? 1;
  const every = repeats > 1 ? ` in every one of ${repeats} runs` : "";
  const notRun = countOf(results, "not_run");
  const judged = `${countOf(results, "passed")} of ${results.length - notRun} scenarios passed${every}.`;
  const others = notRun > 0 ? ` Not run: ${notRun} more.` : "";
  const rates = repeats > 1 ? describeRates(results) : "";
  return `${judged}${others}${rates && `\n${rates}`}`;
}

export function describeRates(results: ScenarioResult[]): string {
  const described = passRates(results).map(({ k, rate, scenarios }) => {
    const basis = scenarios < results.length ? ` (${scenarios} of the scenarios)` : "";
    return `pass^${k} ${rate.toFixed(2)}${basis}`;
  });
  return described.join(", ");
}

/** Every run that did not pass, with its transcript. Runs that went alike are shown once. */
export function describeRuns(runs: Run[]): string {
  const numbers = new Map<string, number[]>();
  for (const [index, run] of runs.entries()) {
    if (run.status === "passed") continue;
    const text = describeRun(run);
    numbers.set(text, [...(numbers.get(text) ?? []), index + 1]);
  }
  const headed = ([text, which]: [string, number[]]): string =>
    runs.length > 1 ? `run ${which.join(", ")}:\n${text.replace(/^/gm, "  ")}` : text;
  return [...numbers].map(headed).join("\n");
}

function describeRun(run: Run): string {
  const { transcript, calls } = run;
  const lines = [...transcript.flatMap(describeExchange), ...calls.map(describeCall)];
  return [...problemsOf(run), ...lines.map((line) => line.replace(/^/gm, "  "))].join("\n");
}

export function problemsOf({ reason, transcript, unmet }: Run): string[] {
  const missed = [...transcript, { where: "in the end", unmet }]
    .filter((part) => part.unmet.length > 0)
    .map((part) => `${part.where}: ${part.unmet.map(describeUnmet).join("; ")}`);
  return [...(reason ? [reason.message] : []), ...missed];
}

function describeExchange({ kind, said, reply }: Exchange): string[] {
  if (kind === "wait") return [`(${said} later)`];
  if (kind === "clear") return ["(a new conversation)"];
  return [`${kind === "say" ? "customer" : "staff"}: ${said}`, `agent: ${reply || "(nothing)"}`];
}

function describeCall({ tool, args, status, staff }: ObservedCall): string {
  const approved = staff && status === "made" ? ", with staff's approval" : "";
  return `call: ${tool} ${JSON.stringify(args)} ${status}${approved}`;
}

function describeUnmet({ check, subject, expected, actual }: Unmet): string {
  const wanted = expected.join(" or ");
  const quoted = `"${expected.join('" or "')}"`;
  const was = actual.join(", ");
  switch (check) {
    case "says":
      return `did not say ${quoted}`;
    case "never":
      return `said ${quoted}`;
    case "sources":
      return `cited ${was || "nothing"}, not ${quoted}`;
    case "remembers":
      return `has no fact with ${quoted}`;
    case "forgets":
      return `still remembers ${quoted}`;
    case "notMade":
      return `called ${wanted}`;
    case "made":
    case "waiting":
    case "refused":
      return `${wanted} was ${was || "never called"}, not ${check}`;
    case "require":
      return was
        ? `\`${wanted}\` cannot be evaluated: ${was}`
        : (subject ?? `\`${wanted}\` does not hold`);
    case "slots":
      return `slot ${subject} was ${was}, not ${wanted}`;
    default:
      return `${check} was ${was}, not ${wanted}`;
  }
}
