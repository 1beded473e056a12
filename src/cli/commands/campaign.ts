import type { Command } from "commander";
import { checkDestination, pieceNamed, readBrief } from "../../campaigns/index.js";
import type { Cli } from "../cli.js";
import { BY, campaignChangeCommands } from "./campaign-changes.js";
import { conclude, exportTo, follow, printCalendar, printPiece, start } from "./campaign-output.js";
import { campaignResultsCommands } from "./campaign-results.js";

export function campaignCommands(program: Command, cli: Cli): void {
  const group = program
    .command("campaign")
    .description("Plan, write and export campaigns, and learn from their results");

  async function goOn(id: string, options?: { all: boolean }): Promise<void> {
    const campaign = await follow(cli, id, options);
    printCalendar(cli, campaign);
    await conclude(cli, campaign);
  }

  group
    .command("run <brief>")
    .description("Research, plan and write a campaign from a YAML brief")
    .option("--out <path>", "export it to this folder or .zip")
    .action(async (file: string, { out }: { out?: string }) => {
      if (out) await checkDestination(out);
      const campaign = await start(cli, await readBrief(file));
      printCalendar(cli, campaign);
      await conclude(cli, campaign, out);
    });

  group
    .command("list")
    .description("List campaigns, the newest first")
    .action(async () => {
      for (const { id, brief, status, pieces } of await (await cli.app()).campaigns.list()) {
        const ready = pieces.filter((piece) => piece.status === "ready").length;
        cli.print(`${id}\t${brief.launch}\t${status}\t${ready} of ${pieces.length} ready`);
      }
    });

  group
    .command("show <campaign> [piece]")
    .description("Show the calendar, or one piece with its stages and revisions")
    .option("--json", "print it as JSON")
    .action(async (id: string, name: string | undefined, { json }: { json?: true }) => {
      const campaign = await (await cli.app()).campaigns.get(id);
      const piece = name === undefined ? undefined : pieceNamed(campaign.pieces, name);
      if (json) cli.printJson(piece ?? campaign);
      else if (piece) await printPiece(cli, piece);
      else printCalendar(cli, campaign);
    });

  group
    .command("approve <campaign>")
    .description("Let a campaign past the checkpoint at which it waits")
    .option(
      "--approval <id>",
      "the one that `show` printed with the words; needed once they have changed",
    )
    .action(async (id: string, { approval }: { approval?: string }) => {
      await (await cli.app()).campaigns.decide(id, { approve: true, by: BY, approval });
      await goOn(id);
    });

  group
    .command("retry <campaign>")
    .description("Resume what failed or was interrupted, and write blocked pieces afresh")
    .option("--replace <pieces...>", "write these again, though they were edited by hand")
    .option("--keep-edits", "leave the pieces that were edited by hand as they are")
    .action(async (id: string, flags: { replace?: string[]; keepEdits?: true }) => {
      const replace = flags.replace ?? (flags.keepEdits ? [] : undefined);
      await (await cli.app()).campaigns.retry(id, { replace });
      await goOn(id, { all: true });
    });

  group
    .command("export <campaign> <path>")
    .description("Check each piece again, and write those that pass to a folder or .zip")
    .action((id: string, path: string) => exportTo(cli, id, path));

  campaignChangeCommands(group, cli);
  campaignResultsCommands(group, cli);
}
