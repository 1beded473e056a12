import { once } from "node:events";
import { type Command, InvalidArgumentError, Option } from "commander";
import { z } from "zod";
import { InputError } from "../../errors.js";
import {
  AUDIENCES,
  type Audience,
  COLUMNS,
  type ImportOptions,
  type Reviews,
} from "../../reviews/index.js";
import { type Cli, EXIT } from "../cli.js";
import { wholeNumber } from "../options.js";
import { forceOption, type Overwriting, refuseToOverwrite, saveFile } from "../save-file.js";
import { datesOption, previewOption } from "./import-options.js";
import { reviewDecisionCommands } from "./reviews-decisions.js";
import { printImport, reviewImportCommands } from "./reviews-imports.js";
import { describeAnalysis, describeAnswer, describeEstimate } from "./reviews-print.js";
import { reviewResultCommands } from "./reviews-results.js";

type FileFlags = Omit<ImportOptions, "columns"> & { column?: ImportOptions["columns"] };

const line = z.object({ text: z.string(), stars: z.number().min(1).max(5).nullish() });

function addColumn(written: string, earlier: object = {}): object {
  const [, column = "", name] = /^(\w+)=(.+)$/.exec(written) ?? [];
  if (Object.hasOwn(COLUMNS, column)) return { ...earlier, [column]: name };
  throw new InvalidArgumentError(
    `Write KIND=NAME; the kinds are ${Object.keys(COLUMNS).join(", ")}.`,
  );
}

function readingFiles(command: Command): Command {
  return command
    .option("--column <kind=name>", "the file's name for a column, such as text=Remarks", addColumn)
    .option("--scale <n>", "the top of the file's ratings", wholeNumber(2, 100))
    .addOption(datesOption())
    .option("--encoding <name>", "such as gb18030 (default: detected)");
}

const audienceOption = (): Option =>
  new Option("--audience <who>", "write private notes or public replies").choices(AUDIENCES);

async function readyReviews(cli: Cli): Promise<Reviews> {
  const { models, reviews } = await cli.app();
  await models.ready();
  return reviews;
}

async function analyze(cli: Cli, file: string, flags: FileFlags & { jsonl?: true }): Promise<void> {
  const reviews = await readyReviews(cli);
  if (file === "-") {
    return cli.eachLine(line, ({ text, stars }) => reviews.analyze({ text, given: stars }));
  }
  const { stdout } = cli.terminal;
  for await (const result of reviews.analyzeFile(file, { ...flags, columns: flags.column })) {
    if ("error" in result)
      cli.exitWith(result.error.code === "internal_error" ? EXIT.failed : EXIT.badInput);
    if (flags.jsonl) cli.printJson(result);
    else if ("error" in result) cli.notice(result.error.message);
    else cli.print(`${describeAnalysis(result)}\n`);
    if (stdout.writableNeedDrain) await once(stdout, "drain");
  }
}

async function run(
  cli: Cli,
  paths: string[],
  flags: FileFlags & { estimate?: true },
): Promise<void> {
  if (flags.preview && paths.length === 0)
    throw new InputError("no_file", "--preview needs a file or a folder.");
  const { reviews } = await cli.app();
  for (const path of paths) {
    try {
      const options = { ...flags, columns: flags.column, onProgress: cli.progress };
      printImport(cli, path, await reviews.import(path, options), flags);
    } catch (error) {
      cli.fail(error);
    }
  }
  if (flags.preview) return;
  const estimate = describeEstimate(await reviews.estimate());
  if (flags.estimate) return cli.print(estimate);
  cli.notice(estimate);
  const report = await reviews.run({ onProgress: cli.progress });
  for (const [status, count] of Object.entries(report)) cli.print(`${status}: ${count}`);
  for (const status of ["needs_person", "failed"] as const) {
    if (report[status]) cli.notice(`See them with: rapport reviews list --status ${status}`);
  }
  if (report.failed) cli.exitWith(EXIT.failed);
}

interface TryFlags extends Overwriting {
  analysis?: true;
  audience?: Audience;
  picture?: string;
  json?: true;
}

async function tryText(cli: Cli, text: string, flags: TryFlags): Promise<void> {
  if (flags.picture) refuseToOverwrite(flags.picture, flags);
  const reviews = await readyReviews(cli);
  if (flags.analysis) {
    const analysis = await reviews.analyze({ text });
    return flags.json ? cli.printJson(analysis) : cli.print(describeAnalysis(analysis));
  }
  const wanted = flags.picture !== undefined;
  const answer = await reviews.answer({ text, audience: flags.audience, picture: wanted });
  const { picture } = answer;
  if (flags.json)
    cli.printJson({ ...answer, picture: picture && { ...picture, bytes: undefined } });
  else cli.print(describeAnswer(answer));
  if (picture && flags.picture) await saveFile(flags.picture, picture.bytes, flags);
}

export function reviewsCommands(program: Command, cli: Cli): void {
  const group = program.command("reviews").description("Read reviews, and answer each one");

  readingFiles(group.command("analyze <file>"))
    .description("Print each review's analysis, and store nothing; - reads {text} a line")
    .option("--jsonl", "print a JSON line for each review")
    .action((file, flags) => analyze(cli, file, flags));

  readingFiles(group.command("run [paths...]"))
    .description("Import files or folders, and take all that wait through the six steps")
    .option("--scope <name>", "the product or place, for rows that name none")
    .addOption(audienceOption())
    .addOption(previewOption())
    .option("--estimate", "import, print the cost and stop")
    .action((paths, flags) => run(cli, paths, flags));

  group
    .command("try <text>")
    .description("Take any text through the six steps, and store nothing")
    .option("--analysis", "stop after the analysis")
    .addOption(audienceOption())
    .option("--picture <file>", "make the picture too, and save it here")
    .addOption(forceOption())
    .option("--json", "print JSON")
    .action((text, flags) => tryText(cli, text, flags));

  reviewImportCommands(group, cli);
  reviewResultCommands(group, cli);
  reviewDecisionCommands(group, cli);
}
