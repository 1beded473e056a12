import { extname } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { z } from "zod";
import { InputError } from "../../errors.js";
import {
  EXPORT_FORMATS,
  type ExportOptions,
  type ReviewFilter,
  STATUSES,
} from "../../reviews/index.js";
import type { Cli } from "../cli.js";
import { forceOption, type Overwriting, saveFile } from "../save-file.js";
import { describeAnswer, describeInsights, describeRow } from "./reviews-print.js";

/** The command line has no accounts, so all who use it count as one reader. */
export const READER = "command line";

type Json = { json?: true };

function day(written: string): string {
  if (z.iso.date().safeParse(written).success) return written;
  throw new InvalidArgumentError("Write the day as YYYY-MM-DD.");
}

function filtered(command: Command): Command {
  return command
    .option("--scope <name>", "only this product or place")
    .option("--from <day>", "the first day", day)
    .option("--to <day>", "the last day", day)
    .addOption(new Option("--status <status>", "only these").choices(STATUSES));
}

async function exportTo(cli: Cli, file: string, flags: ExportOptions & Overwriting): Promise<void> {
  const { force, ...filter } = flags;
  const format = EXPORT_FORMATS.find((known) => extname(file).toLowerCase() === `.${known}`);
  if (!format) throw new InputError("bad_format", `${file} should end in .csv, .json or .html.`);
  const { reviews } = await cli.app();
  await saveFile(file, reviews.export(format, filter, READER), { force });
  cli.notice(`Wrote ${file}.`);
}

export function reviewResultCommands(group: Command, cli: Cli): void {
  const reviews = async () => (await cli.app()).reviews;

  filtered(group.command("list"))
    .description("List the stored reviews")
    .action(async (filter: ReviewFilter) => {
      let after: string | undefined;
      do {
        const page = await (await reviews()).list({ ...filter, after });
        for (const review of page.reviews) cli.print(describeRow(review));
        after = page.next ?? undefined;
      } while (after);
    });

  group
    .command("show <id>")
    .description("Show each step of one review")
    .option("--json", "print JSON")
    .action(async (id: string, { json }: Json) => {
      const review = await (await reviews()).get(id, READER);
      if (json) return cli.printJson(review);
      const parts = [
        `${describeRow(review)}\nRevision ${review.revision}`,
        describeAnswer(review),
        review.error?.message,
      ];
      cli.print(parts.filter(Boolean).join("\n\n"));
    });

  group
    .command("delete <id>")
    .description("Delete a review for good; a later export does not bring it back")
    .option("--yes", "confirm it")
    .action(async (id: string, { yes }: { yes?: true }) => {
      const review = await (await reviews()).get(id);
      if (!yes) {
        throw new InputError("not_confirmed", `Deleting ${review.id} cannot be undone.`, {
          fix: "To go ahead, add --yes.",
        });
      }
      await (await reviews()).delete(id);
      cli.print(`Deleted ${id}.`);
    });

  filtered(group.command("insights"))
    .description("Reports of harm, what to fix and what to advertise")
    .option("--json", "print JSON")
    .action(async (flags: ReviewFilter & Json) => {
      const insights = await (await reviews()).insights(flags);
      if (flags.json) cli.printJson(insights);
      else cli.print(describeInsights(insights));
    });

  filtered(group.command("export <file>"))
    .description("Write the results as .csv, .json or an .html report")
    .addOption(
      new Option("--language <code>", "of the report (default: that of most reviews)").choices([
        "en",
        "zh",
      ]),
    )
    .addOption(forceOption())
    .action((file, flags) => exportTo(cli, file, flags));
}
