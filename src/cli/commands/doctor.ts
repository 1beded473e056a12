import type { Command } from "commander";
import type { App } from "../../app.js";
import { messageOf } from "../../errors.js";
import type { ServiceCheck } from "../../models/index.js";
import { type Cli, EXIT } from "../cli.js";

/** A feature that depends on an outside service adds its checks here. */
const SOURCES: ((app: App) => ServiceCheck[])[] = [
  (app) => [databaseCheck(app)],
  (app) => app.models.checks(),
  (app) => [app.evidence, app.mailer, app.toolbox].flatMap((service) => service.checks()),
];

export function doctorCommands(program: Command, cli: Cli): void {
  program
    .command("doctor")
    .description("try each configured service, and say what is wrong and how to mend it")
    .action(async () => {
      const app = await cli.app();
      for (const check of SOURCES.flatMap((source) => source(app))) await report(check, cli);
      if (app.models.chat()) return;
      const advice =
        "Replies quote the documents. For written ones, set models.chat in rapport.yaml.";
      cli.print(entry("off", "models.chat", advice));
    });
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

function databaseCheck({ store }: App): ServiceCheck {
  return {
    name: `database (${store.dialect === "sqlite" ? "SQLite" : "PostgreSQL"})`,
    async run() {
      await store.write((tx) => store.signal(tx, "doctor"));
      return "It is open and takes a transaction.";
    },
  };
}
