import { basename } from "node:path";
import type { Command } from "commander";
import { pageTextOf } from "../../evidence/index.js";
import { readDocumentFile } from "../../files/index.js";
import type { Cli } from "../cli.js";
import { limitsIn, type WatchOptions, watchTask, withWatchOptions } from "./task-watch.js";

interface ResearchOptions extends WatchOptions {
  question?: string;
  ours?: string;
  from?: string[];
}

export function researchCommands(program: Command, cli: Cli): void {
  withWatchOptions(program.command("research <product>"))
    .description(
      "Answer a question about a market, in a brief whose quotes and figures are checked",
    )
    .option("--question <text>", "what the brief is to answer")
    .option("--ours <name>", "your own product, as your documents name it")
    .option("--from <source...>", "addresses and documents to read, beside what a search finds")
    .action(async (product: string, options: ResearchOptions) => {
      const { question, ours, from = [] } = options;
      const urls = from.filter((source) => /^https?:\/\//i.test(source));
      const paths = from.filter((source) => !urls.includes(source));
      const documents = await Promise.all(
        paths.map(async (path) => pageTextOf(basename(path), await readDocumentFile(path))),
      );
      const { tasks } = await cli.app();
      const { id } = await tasks.research({
        product,
        question,
        ours,
        urls,
        documents,
        limits: limitsIn(options),
      });
      await watchTask(cli, id, options);
    });
}
