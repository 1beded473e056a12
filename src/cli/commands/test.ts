import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { Command } from "commander";
import { onStage } from "../../app/stage/index.js";
import { InputError, messageOf } from "../../errors.js";
import {
  asJUnit,
  DEFAULT_PARALLEL,
  describeResult,
  loadScenarios,
  playScenarios,
  type ScenarioResult,
  summarise,
  verdictOf,
  withStageHost,
} from "../../evals/scenarios/index.js";
import { type Cli, EXIT } from "../cli.js";
import { wholeNumber } from "../options.js";

interface Options {
  repeat: number;
  parallel: number;
  junit?: string;
}

export function testCommands(program: Command, cli: Cli): void {
  program
    .command("test [only]")
    .description("Play the workspace's scenarios, or those whose file or name holds the given text")
    .option("--repeat <n>", "play each so many times; all must pass", wholeNumber(1, 1000), 1)
    .option("--parallel <n>", "play so many at once", wholeNumber(1, 32), DEFAULT_PARALLEL)
    .option("--junit <file>", "also write the results as JUnit XML")
    .action(async (only: string | undefined, { junit, ...pace }: Options) => {
      const scenarios = await loadScenarios(cli.appOptions(), only);
      const results: ScenarioResult[] = [];
      await withStageHost(cli.appOptions(), async (host, files) => {
        await onStage(host, { files }, async ({ app }) => {
          for (const { agent } of scenarios) app.conversations.agent(agent);
        });
        for await (const result of playScenarios(host, scenarios, { files, ...pace })) {
          cli.print(describeResult(result));
          results.push(result);
        }
      });
      cli.print(summarise(results));
      const verdicts = results.map(verdictOf);
      if (verdicts.includes("failure")) cli.exitWith(EXIT.found);
      if (verdicts.every((verdict) => verdict === "skipped")) cli.exitWith(EXIT.badInput);
      if (verdicts.includes("error")) cli.exitWith(EXIT.failed);
      if (junit) await save(junit, asJUnit(results));
    });
}

async function save(path: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  } catch (cause) {
    throw new InputError("unwritable_file", `Cannot write ${path}: ${messageOf(cause)}`, { cause });
  }
}
