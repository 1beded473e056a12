import { basename } from "node:path";
import type { Command } from "commander";
import { pageTextOf } from "../../evidence/index.js";
import { readDocumentFile } from "../../files/index.js";
import type { Cli } from "../cli.js";
import { limitsIn, type WatchOptions, watchTask, withWatchOptions } from "./task-watch.js";

export function researchCommands(program: Command, cli: Cli): void {
  withWatchOptions(program.command("research <product>"))
    .description("Write a competitor brief in which every fact cites a stored page")
    .option("--from <source...>", "addresses and documents to read, beside what a search finds")
    .action(async (product: string, options: WatchOptions & { from?: string[] }) => {
      const { from = [] } = options;
      const urls = from.filter((source) => /^https?:\/\//i.test(source));
      const paths = from.filter((source) => !urls.includes(source));
      const documents = await Promise.all(
        paths.map(async (path) => pageTextOf(basename(path), await readDocumentFile(path))),
      );
      const { tasks } = await cli.app();
      const { id } = await tasks.research({ product, urls, documents, limits: limitsIn(options) });
      await watchTask(cli, id, options);
    });
}
