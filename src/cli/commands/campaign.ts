import type { Command } from "commander";
import type { Cli } from "../cli.js";
import { campaignResultsCommands } from "./campaign-results.js";

export function campaignCommands(program: Command, cli: Cli): void {
  const group = program
    .command("campaign")
    .description("Plan, write and export campaigns, and learn from their results");
  campaignResultsCommands(group, cli);
}
