import type { Command } from "commander";
import { listReferrals } from "../../persona/index.js";
import type { Cli } from "../cli.js";

export function referralsCommands(program: Command, cli: Cli): void {
  program
    .command("referrals")
    .description("Count, by month, the times that a companion pointed someone to a crisis line")
    .option("--jsonl", "one JSON object a line")
    .action(async ({ jsonl }: { jsonl?: true }) => {
      const counts = await listReferrals((await cli.app()).store.db);
      if (counts.length === 0) cli.notice("There have been no referrals.");
      for (const count of counts) {
        const { month, agent, crises, referrals } = count;
        if (jsonl) cli.printJson(count);
        else cli.print(`${month}  ${agent}  crises: ${crises}  referrals: ${referrals}`);
      }
    });
}
