import type { Command } from "commander";
import type { App } from "../../app.js";
import { messageOf } from "../../errors.js";
import type { ServiceCheck } from "../../models/index.js";
import { hasHelpLines } from "../../safety/index.js";
import { type Cli, EXIT } from "../cli.js";

/** A feature that depends on an outside service adds its checks here. */
const SOURCES: ((app: App) => ServiceCheck[])[] = [
  (app) => [databaseCheck(app), settingsCheck(app)],
  (app) => app.models.checks(),
  (app) => [app.evidence, app.mailer, app.toolbox].flatMap((service) => service.checks()),
  (app) => app.conversations.messaging.checks(),
];

const WITHOUT_CHAT_MODEL =
  "Replies quote the documents. For written ones, set models.chat in rapport.yaml.";

export function doctorCommands(program: Command, cli: Cli): void {
  program
    .command("doctor")
    .description("try each configured service, and say what is wrong and how to mend it")
    .action(async () => {
      const app = await cli.app();
      for (const check of SOURCES.flatMap((source) => source(app))) await report(check, cli);
      if (!app.models.chat()) cli.print(entry("off", "models.chat", WITHOUT_CHAT_MODEL));
      const gap = missingHelpLines(app);
      if (gap) cli.print(entry("warning", "region", gap));
    });
}

function missingHelpLines(app: App): string | undefined {
  const { region = "", safety } = app.settings();
  if (hasHelpLines(region) || (safety.crisisLines.length > 0 && safety.emergencyNumber)) return;
  return region
    ? `No help lines are known for ${region}, so a customer in danger may be given no number. Set safety.crisisLines and safety.emergencyNumber in rapport.yaml.`
    : "It is not set, so a customer in danger may be given no number. Set it in rapport.yaml, as in `region: US`.";
}

async function report({ name, run }: ServiceCheck, cli: Cli): Promise<void> {
  try {
    cli.print(entry("ok", name, await run()));
  } catch (error) {
    cli.print(entry("FAILED", name, messageOf(error)));
    cli.exitWith(EXIT.found);
  }
}

function entry(verdict: string, name: string, finding: string): string {
  const indent = " ".repeat(8);
  return `${verdict.padEnd(indent.length)}${name}\n${finding.replace(/^/gm, indent)}`;
}

function settingsCheck({ workspace, versions }: App): ServiceCheck {
  return {
    name: "settings",
    async run() {
      const problem = workspace.settings.problem ?? (await versions.folder.problem());
      if (problem) throw new Error(problem.message);
      const { number } = await versions.liveFiles();
      const isAhead = workspace.settings.version === null;
      return `Version ${number} is live.${isAhead ? " This folder has edits that no server has taken in yet." : ""}`;
    },
  };
}

function databaseCheck({ store }: App): ServiceCheck {
  return {
    name: `database (${store.dialect === "sqlite" ? "SQLite" : "PostgreSQL"})`,
    async run() {
      await store.write((tx) => store.signal(tx, "doctor"));
      return "It is open and takes a transaction.";
    },
  };
}
