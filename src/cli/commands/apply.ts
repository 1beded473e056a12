import type { Command } from "commander";
import { type Cli, EXIT } from "../cli.js";

export function applyCommands(program: Command, cli: Cli): void {
  program
    .command("apply")
    .description("Publish this folder's settings and documents to every machine on the database")
    .option("--undo", "let each machine follow its own folder again")
    .action(async ({ undo }: { undo?: true }) => {
      const { reloading, knowledge } = await cli.app();
      if (undo) return reloading.withdraw();
      const { indexed, removed, failed, notices } = await reloading.publish({
        onProgress: cli.progress,
      });
      await knowledge.embedAll({ onProgress: cli.progress });
      for (const notice of notices) cli.notice(notice);
      for (const { error } of failed) cli.notice(`Error: ${error.message}`);
      if (failed.length > 0) cli.exitWith(EXIT.badInput);
      cli.print(
        `Published the settings. Documents: ${indexed.length} indexed, ${removed.length} removed.`,
      );
    });
}
