import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { Command } from "commander";
import { InputError, messageOf } from "../../errors.js";
import {
  asJUnit,
  describeResult,
  loadScenarios,
  passed,
  playScenario,
  type ScenarioResult,
  summarise,
  withStage,
} from "../../evals/scenarios/index.js";
import { type Cli, EXIT } from "../cli.js";
import { wholeNumber } from "../options.js";

export function testCommands(program: Command, cli: Cli): void {
  program
    .command("test [only]")
    .description("Play the workspace's scenarios, or those whose file or name holds the given text")
    .option("--repeat <n>", "play each so many times; all must pass", wholeNumber(1, 1000), 1)
    .option("--junit <file>", "also write the results as JUnit XML")
    .action(
      async (only: string | undefined, { repeat, junit }: { repeat: number; junit?: string }) => {
        const scenarios = await loadScenarios(cli.dir, only);
        const results: ScenarioResult[] = [];
        await withStage(cli.appOptions(), async (stage) => {
          for (const { agent } of scenarios) stage.app.conversations.agent(agent);
          for (const scenario of scenarios) {
            const result = await playScenario(stage, scenario, repeat);
            cli.print(describeResult(result));
            results.push(result);
          }
        });
        cli.print(summarise(results));
        if (!results.every(passed)) cli.exitWith(EXIT.found);
        if (junit) await save(junit, asJUnit(results));
      },
    );
}

async function save(path: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  } catch (cause) {
    throw new InputError("unwritable_file", `Cannot write ${path}: ${messageOf(cause)}`, { cause });
  }
}
