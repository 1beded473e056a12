import type { Command } from "commander";
import { stringify } from "yaml";
import { withScratchApp } from "../../app/scratch.js";
import { evaluateDialogues } from "../../evals/dialogues/index.js";
import type { Cli } from "../cli.js";

export function dialogueEvalCommand(evalGroup: Command, cli: Cli): void {
  evalGroup
    .command("dialogues <folder>")
    .description("How much of a recorded agent gets through, on conversations.jsonl and policy.md")
    .option("--day <date>", "the day of the recordings, such as 2024-05-15 (default: today)")
    .option("--json", "print the figures as JSON")
    .action(async (folder: string, { day, json }: { day?: string; json?: true }) => {
      const figures = await withScratchApp(cli.appOptions(), async ({ models }) => {
        await models.ready();
        const embedder = models.builtInEmbedder();
        return evaluateDialogues({ folder, day, embedder, onProgress: cli.progress });
      });
      if (json) cli.printJson(figures);
      else cli.print(stringify(figures, { lineWidth: 0 }).trimEnd());
    });
}
