import type { Command } from "commander";
import { withScratchApp } from "../../app/scratch.js";
import { evaluateTasks } from "../../evals/tasks.js";
import type { Cli } from "../cli.js";

export function taskEvalCommand(evalGroup: Command, cli: Cli): void {
  evalGroup
    .command("tasks [names...]")
    .description("Ten fixed tasks, on this workspace's chat model")
    .action((names: string[]) =>
      withScratchApp(cli.appOptions(), async ({ models }) => {
        const passes: boolean[] = [];
        for await (const { name, passed, modelCalls, reason } of evaluateTasks(models, names)) {
          passes.push(passed);
          const line = `${passed ? "pass" : "FAIL"}  ${name.padEnd(12)}  ${modelCalls} model calls`;
          cli.print(reason ? `${line}  ${reason}` : line);
        }
        cli.print(`${passes.filter(Boolean).length} of ${passes.length} passed.`);
      }),
    );
}
