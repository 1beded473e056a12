import { type Command, Option } from "commander";
import type { Keep } from "../../versions/index.js";
import { type Cli, EXIT } from "../cli.js";

const keepOption = (description: string): Option =>
  new Option("--keep <side>", description).choices(["files", "live"]);

export function applyCommands(program: Command, cli: Cli): void {
  program
    .command("apply")
    .description("Publish this folder's settings and documents to every machine on the database")
    .addOption(keepOption("which value wins where the console has changed the same setting"))
    .option("--undo", "let the servers follow their folder again")
    .action(({ undo, keep }: { undo?: true; keep?: Keep }) =>
      undo ? undoApply(cli) : apply(cli, keep),
    );

  program
    .command("pull")
    .description("Write the live settings to this folder")
    .addOption(keepOption("files merges the live version into your edits; live overwrites them"))
    .action(async ({ keep }: { keep?: Keep }) => {
      const { version, written } = await (await cli.app()).versions.folder.pull(keep);
      cli.print(
        written.length > 0
          ? `Pulled version ${version}: ${written.join(", ")}.`
          : `This folder already has version ${version}.`,
      );
    });
}

async function undoApply(cli: Cli): Promise<void> {
  await (await cli.app()).versions.folder.undoApply();
}

async function apply(cli: Cli, keep: Keep | undefined): Promise<void> {
  const { describeChange } = await import("../../versions/index.js");
  const { versions, knowledge, scenarios } = await cli.app();
  const { version, changes } = await versions.folder.apply(keep);
  await versions.refresh();
  for (const change of changes) cli.notice(describeChange(change));
  const { indexed, removed, failed, notices } = await knowledge.sync({ onProgress: cli.progress });
  await knowledge.embedAll({ onProgress: cli.progress });
  for (const notice of notices) cli.notice(notice);
  for (const { error } of failed) cli.notice(`Error: ${error.message}`);
  if (failed.length > 0) cli.exitWith(EXIT.badInput);
  cli.print(
    `Published the settings as version ${version}. Documents: ${indexed.length} indexed, ${removed.length} removed.`,
  );
  await scenarios.library.applyFolder();
}
