// Plays everyday exchanges with the built-in models and no chat model, and scores them by kind.
//   npx tsx scripts/exchanges/measure.ts evals/exchanges-blind [--failures]
// Each folder is a workspace with a pins.json, whose scenarios are named "KIND: N".
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { percent } from "../../src/evals/rows.js";
import {
  describeResult,
  loadScenarios,
  passed,
  playScenarios,
  type ScenarioResult,
  withStageHost,
} from "../../src/evals/scenarios/index.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { failures: { type: "boolean" }, only: { type: "string" } },
});
const [folder] = positionals;
if (!folder) throw new Error("Give the folder that holds the workspaces.");

const results: ScenarioResult[] = [];
for (const dir of readdirSync(folder).map((name) => join(folder, name))) {
  const scenarios = await loadScenarios({ dir }, values.only);
  const pins: { question: string; answer: string }[] = JSON.parse(
    readFileSync(join(dir, "pins.json"), "utf8"),
  );
  await withStageHost({ dir, env: process.env }, async (host, files) => {
    for (const { question, answer } of pins) await host.knowledge.pin(question, answer);
    await host.knowledge.embedAll();
    for await (const result of playScenarios(host, scenarios, { files })) {
      if (values.failures && !passed(result)) console.log(describeResult(result));
      results.push(result);
    }
  });
}

const kindOf = ({ name }: ScenarioResult): string => name.split(":")[0] ?? name;
const kinds = [...new Set(results.map(kindOf))].map((kind) => ({
  kind,
  played: results.filter((result) => kindOf(result) === kind),
}));
console.table(
  [...kinds, { kind: "all", played: results }].map(({ kind, played }) => ({
    kind,
    exchanges: played.length,
    right: percent(played, passed),
  })),
);
