import { type Command, Option } from "commander";
import { checkDestination, readBrief } from "../../campaigns/index.js";
import type { Language } from "../../text/index.js";
import type { Cli } from "../cli.js";
import { conclude, printPiece, start } from "./campaign-output.js";

export function writeCommands(program: Command, cli: Cli): void {
  program
    .command("write <channel> <brief>")
    .description("Write a single piece from a YAML brief, as a campaign would")
    .addOption(
      new Option("--language <code>", "default: the first that fits").choices(["en", "zh"]),
    )
    .option("--out <path>", "export it to this folder or .zip")
    .action(async (channel: string, file: string, flags: { language?: Language; out?: string }) => {
      if (flags.out) await checkDestination(flags.out);
      const brief = await readBrief(file);
      const languages = flags.language ? [flags.language] : brief.languages;
      const narrowed = { ...brief, channels: [channel], languages, checkpoints: [] };
      const campaign = await start(cli, narrowed, { single: true });
      for (const piece of campaign.pieces) await printPiece(cli, piece);
      if (campaign.failure) cli.notice(campaign.failure);
      await conclude(cli, campaign, flags.out);
    });
}
