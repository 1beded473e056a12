import { type Command, Option } from "commander";
import { ConflictError } from "../../errors.js";
import type { Cli } from "../cli.js";
import { wholeNumber } from "../options.js";
import { describeRow } from "./reviews-print.js";
import { READER } from "./reviews-results.js";

interface ApproveFlags {
  message?: string;
  revision?: number;
  anyway?: true;
}

interface ThemeFlags {
  name?: string;
  nameZh?: string;
  mergeInto?: string;
  separate?: true;
}

const revisionOption = (): Option =>
  new Option("--revision <n>", "refuse if it has changed since `show` gave this").argParser(
    wholeNumber(0, 1e9),
  );

async function approve(cli: Cli, id: string, flags: ApproveFlags): Promise<void> {
  const { reviews } = await cli.app();
  const { revision } = flags.message === undefined ? flags : await reviews.edit(id, flags, READER);
  try {
    const approved = await reviews.approve(id, READER, { revision, anyway: flags.anyway });
    cli.print(describeRow(approved));
    if (approved.message)
      cli.notice([approved.message.text, ...approved.message.problems].join("\n"));
  } catch (error) {
    if (!(error instanceof ConflictError && error.code === "message_warned")) throw error;
    throw new ConflictError(error.code, error.message, { fix: "To do so, add --anyway." });
  }
}

export function reviewDecisionCommands(group: Command, cli: Cli): void {
  const reviews = async () => (await cli.app()).reviews;

  group
    .command("approve <id>")
    .description("Approve a draft, or mark a review that needed a person as handled")
    .option("--message <text>", "your own words, in place of the draft")
    .option("--anyway", "approve your own words despite their warnings")
    .addOption(revisionOption())
    .action((id, flags) => approve(cli, id, flags));

  group
    .command("send <id>")
    .description("Send an approved private note to its customer, on their messaging channel")
    .option("--as <name>", "the sender that the customer sees (default: the brand's name)")
    .addOption(revisionOption())
    .action(async (id: string, { as, revision }: { as?: string; revision?: number }) => {
      const app = await cli.app();
      const sender = as ?? app.brand().settings.name ?? "Team";
      const { sent } = await app.reviews.send(id, sender, { revision, reader: READER });
      cli.print(`Queued on ${sent?.channel}. A running server delivers it.`);
    });

  group
    .command("no-harm <id>")
    .description("Take back a false flag of harm; the next run drafts the reply")
    .action(async (id: string) => cli.print(describeRow(await (await reviews()).dismissHarm(id))));

  group
    .command("theme <id>")
    .description("Rename or merge a theme that `insights` lists")
    .option("--name <name>", "its name; an empty one takes yours back")
    .option("--name-zh <name>", "its Chinese name, if that differs")
    .option("--merge-into <id>", "count it with this theme from now on")
    .option("--separate", "undo the merges into it")
    .action(async (id: string, { name, nameZh, ...change }: ThemeFlags) => {
      await (await reviews()).changeTheme(id, { ...change, names: { en: name, zh: nameZh } });
      cli.print(`Saved ${id}.`);
    });
}
