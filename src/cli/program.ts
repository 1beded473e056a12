import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import type { AppOptions } from "../app.js";
import { Cli, EXIT, type ExitCode, type Terminal } from "./cli.js";
import { applyCommands } from "./commands/apply.js";
import { approvalsCommands } from "./commands/approvals.js";
import { brandCommands } from "./commands/brand.js";
import { campaignCommands } from "./commands/campaign.js";
import { chatCommands } from "./commands/chat.js";
import { dataCommands } from "./commands/data.js";
import { doctorCommands } from "./commands/doctor.js";
import { evalCommands } from "./commands/eval.js";
import { inboxCommands } from "./commands/inbox.js";
import { initCommands } from "./commands/init.js";
import { keysCommands } from "./commands/keys.js";
import { knowledgeCommands } from "./commands/knowledge.js";
import { memoryCommands } from "./commands/memory.js";
import { modelsCommands } from "./commands/models.js";
import { peopleCommands } from "./commands/people.js";
import { referralsCommands } from "./commands/referrals.js";
import { researchCommands } from "./commands/research.js";
import { reviewsCommands } from "./commands/reviews.js";
import { serveCommands } from "./commands/serve.js";
import { taskCommands } from "./commands/task.js";
import { testCommands } from "./commands/test.js";
import { toolsCommands } from "./commands/tools.js";
import { writeCommands } from "./commands/write.js";

const COMMANDS = [
  initCommands,
  chatCommands,
  inboxCommands,
  knowledgeCommands,
  brandCommands,
  testCommands,
  referralsCommands,
  doctorCommands,
  memoryCommands,
  dataCommands,
  modelsCommands,
  evalCommands,
  campaignCommands,
  serveCommands,
  keysCommands,
  peopleCommands,
  applyCommands,
  taskCommands,
  researchCommands,
  approvalsCommands,
  toolsCommands,
  reviewsCommands,
  writeCommands,
];

/** Runs one command line, and returns its exit code. */
export async function run(
  args: string[],
  terminal: Terminal,
  options?: Partial<AppOptions>,
): Promise<ExitCode> {
  const cli = new Cli(terminal, options);
  try {
    await createProgram(cli).parseAsync(args, { from: "user" });
  } catch (error) {
    // Commander has already printed its own errors, and also "fails" with code 0 after --help.
    if (!(error instanceof CommanderError)) cli.fail(error);
    else if (error.exitCode !== 0) cli.exitWith(EXIT.badInput);
  }
  return cli.finish();
}

function createProgram(cli: Cli): Command {
  const manifest = readFileSync(new URL("../../package.json", import.meta.url), "utf8");
  const { version, description } = JSON.parse(manifest) as { version: string; description: string };
  const program = new Command("rapport")
    .description(description)
    .version(version)
    .option("--dir <workspace>", "the workspace (default: the current folder)")
    .on("option:dir", (dir: string) => {
      cli.dir = dir;
    })
    .configureOutput({
      writeOut: (text) => cli.terminal.stdout.write(text),
      writeErr: (text) => cli.terminal.stderr.write(text),
    })
    .exitOverride();
  for (const addCommands of COMMANDS) addCommands(program, cli);
  return program;
}
