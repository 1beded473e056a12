import type { Command } from "commander";
import { settingsSchemas } from "../../app/settings.js";
import { createWorkspace, writeSchemas } from "../../workspace/index.js";
import type { Cli } from "../cli.js";

export function initCommands(program: Command, cli: Cli): void {
  program
    .command("init")
    .description("Make a workspace from a template")
    .argument("[dir]", "where to make it")
    .option("--template <name>", "blank, shop, hotel, adviser or companion", "blank")
    .action(async (dir: string | undefined, { template }: { template: string }) => {
      const target = dir ?? cli.dir;
      await createWorkspace(target, template);
      await writeSchemas(target, settingsSchemas);
      cli.notice(`Made a workspace in ${target}. To go on in a browser:`);
      cli.notice(`  rapport --dir ${target} serve`);
      cli.notice("Or put documents in its knowledge/ folder, then:");
      cli.notice(`  rapport --dir ${target} chat`);
    });

  program
    .command("schemas")
    .description("Write the JSON Schemas that give editors completion, as `init` does")
    .action(() => writeSchemas(cli.dir, settingsSchemas));
}
