import type { Command } from "commander";
import { z } from "zod";
import { type LintResult, lintFile, MOST_CHARACTERS_CHECKED } from "../../brand/index.js";
import { InputError, reportOf } from "../../errors.js";
import { type Cli, EXIT } from "../cli.js";

interface CheckFlags {
  channel?: string;
  encoding?: string;
  jsonl?: boolean;
}

const checkLine = z.object({
  text: z.string().max(MOST_CHARACTERS_CHECKED),
  channel: z.string().nullish(),
});

export function brandCommands(program: Command, cli: Cli): void {
  program
    .command("brand")
    .description("work with the rules in brand.yaml")
    .command("check")
    .description("check files, or lines of standard input, against the brand's rules")
    .argument("[files...]", "any text file, PDF, DOCX, PPTX or XLSX")
    .option("--channel <name>", "also apply the rules of this channel")
    .option("--encoding <name>", "read text files as this encoding, such as gb18030")
    .option("--jsonl", "print JSON lines; with no files, read {text, channel?} lines")
    .action(async (files: string[], flags: CheckFlags) => {
      if (files.length > 0) return checkFiles(cli, files, flags);
      if (flags.jsonl) return checkLines(cli, flags);
      throw new InputError("nothing_to_check", "There is nothing to check.", {
        fix: "Name one or more files, or pass --jsonl to read lines from standard input.",
      });
    });
}

async function checkLines(cli: Cli, flags: CheckFlags): Promise<void> {
  const { rules } = (await cli.app()).brand();
  await cli.eachLine(checkLine, ({ text, channel }) => {
    const result = rules.check(text, { channel: channel ?? flags.channel });
    if (!result.passed) cli.exitWith(EXIT.found);
    return result;
  });
}

async function checkFiles(cli: Cli, files: string[], flags: CheckFlags): Promise<void> {
  const { rules } = (await cli.app()).brand();
  for (const file of files) {
    try {
      const result = await lintFile(rules, file, flags);
      if (!result.passed) cli.exitWith(EXIT.found);
      if (flags.jsonl) cli.printJson({ file, ...result });
      else printViolations(cli, file, result);
    } catch (error) {
      if (flags.jsonl) cli.printJson({ file, error: reportOf(error) });
      cli.fail(error);
    }
  }
}

function printViolations(cli: Cli, file: string, { passed, score, violations }: LintResult): void {
  for (const { line, column, level, instruction } of violations) {
    cli.print(`${file}:${line}:${column}: ${level}: ${instruction}`);
  }
  cli.notice(`${file} ${passed ? "passed" : "failed"}, with a score of ${score}.`);
}
