import { type Command, InvalidArgumentError } from "commander";
import { openWorkspace } from "../../app/workspace.js";
import {
  AMOUNTS,
  type CampaignReport,
  describeReturns,
  type ImportOptions,
  type ImportReport,
  REWARDS,
  type Result,
  splitFor,
  testResults,
} from "../../campaigns/learning/index.js";
import { InputError } from "../../errors.js";
import type { Cli } from "../cli.js";
import { datesOption, previewOption } from "./import-options.js";

const MAPPABLE = ["variant", "date", "impressions", ...REWARDS, ...AMOUNTS];

/** Adds to the `campaign` command. */
export function campaignResultsCommands(group: Command, cli: Cli): void {
  group
    .command("import <file>")
    .description("Import results from Google Ads, Meta, GA4 or any table")
    .option(
      "--column <ours=theirs>",
      "name a column, such as clicks=Taps; may be repeated",
      addColumn,
      {},
    )
    .option("--from <date>", "the first day, for a file that names none")
    .option("--to <date>", "the last day")
    .addOption(datesOption())
    .addOption(previewOption())
    .option("--encoding <name>", "read text as this, such as gb18030, instead of detecting it")
    .action(async (file: string, { column, ...options }: ImportOptions & { column: object }) => {
      const { learning } = await cli.app();
      const report = await learning.importFile(file, { ...options, columns: column });
      printImport(cli, file, report, options);
    });

  group
    .command("imports")
    .description("List the imports of results that can be undone, the newest first")
    .action(async () => {
      for (const { id, at, source, rows } of await (await cli.app()).learning.imports()) {
        cli.print(`${id}\t${new Date(at).toISOString()}\t${source}\t${rows} rows`);
      }
    });

  group
    .command("undo <import>")
    .description("Put back the results that stood before an import")
    .action(async (id: string) => {
      await (await cli.app()).learning.undo(id);
      cli.print(`Undid ${id}.`);
    });

  group
    .command("pull")
    .description("Read results from GA4 and HubSpot now")
    .action(async () => {
      const reports = Object.entries(await (await cli.app()).learning.pull());
      for (const [source, report] of reports) printImport(cli, source, report);
      if (reports.length > 0) return;
      throw new InputError("no_source", "There is nothing to read from.", {
        fix: "Set learning.ga4 or learning.hubspot in rapport.yaml.",
      });
    });

  group
    .command("report <campaign>")
    .description("Show each test's results and next split, the weakest channel and the next test")
    .option("--json", "print the report as JSON")
    .action(async (campaign: string, { json }: { json?: true }) => {
      const report = await (await cli.app()).learning.report(campaign);
      if (json) cli.printJson(report);
      else cli.print(describeReport(report));
    });

  group
    .command("allocate")
    .description("Recommend the next traffic split for any test")
    .requiredOption("--jsonl", "read {results: [{variant, date, impressions, clicks}]} a line")
    .action(async () => {
      const { learning } = (await openWorkspace(cli.dir)).settings.current;
      await cli.eachLine(testResults, (test) => splitFor(test, learning));
    });
}

function addColumn(written: string, columns: object): object {
  const [, ours = "", theirs] = /^(\w+)=(.+)$/.exec(written) ?? [];
  if (MAPPABLE.includes(ours)) return { ...columns, [ours]: theirs };
  throw new InvalidArgumentError(
    `Write OURS=THEIRS, where OURS is one of: ${MAPPABLE.join(", ")}.`,
  );
}

function printImport(
  cli: Cli,
  source: string,
  { id, imported, replaced, sample, skipped, warnings }: ImportReport,
  { preview }: ImportOptions = {},
): void {
  for (const { row, reason } of skipped) cli.notice(`Row ${row} was left out: ${reason}.`);
  for (const warning of warnings) cli.notice(warning);
  if (preview) for (const result of sample) cli.print(describeResult(result));
  const tense = preview ? "would be " : "";
  cli.print(
    `${source}: ${imported} rows ${tense}imported, ${replaced} earlier results ${tense}replaced.`,
  );
  if (id) cli.notice(`To take it back: rapport campaign undo ${id}`);
}

function describeResult({ variant, start, end, ...counts }: Result): string {
  const figures = Object.entries(counts)
    .sort()
    .map(([name, count]) => `${count} ${name}`);
  return `${start === end ? start : `${start} to ${end}`}  ${variant}  ${figures.join(", ")}`;
}

function describeReport({ tests, summary }: CampaignReport): string {
  const percent = (share: number, digits = share < 0.01 ? 2 : 1): string =>
    `${(share * 100).toFixed(digits)}%`;
  const lines = tests.flatMap(({ test, channel, reward, variants, split }) => [
    `${test} (${channel})`,
    ...variants.map(({ id, impressions, successes, rate, returns }) => {
      const measured = rate
        ? `${successes} ${reward} of ${impressions}, ${percent(rate.value)} (${percent(rate.low)} to ${percent(rate.high)})`
        : "no impressions yet";
      const share = `next share ${percent(split[id] ?? 0, 0)}`;
      return `  ${id}: ${[measured, describeReturns(returns), share].filter(Boolean).join("; ")}`;
    }),
  ]);
  return [...lines, "", ...summary].join("\n");
}
