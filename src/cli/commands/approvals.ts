import { Argument, type Command } from "commander";
import type { Approval, Effect, Settlement } from "../../runs/index.js";
import type { Cli } from "../cli.js";
import { describeWrite, watchTask } from "./task-watch.js";

const BY = "command line";
const EVERY = { limit: 1000 };

export function approvalsCommands(program: Command, cli: Cli): void {
  const group = program
    .command("approvals")
    .description("Decide the calls of tasks and conversations that wait for a person");

  /** Anything but a task goes on by its queued job, before the command ends. */
  async function goOn({ run }: Approval | Effect): Promise<void> {
    if (run.startsWith("task_")) await watchTask(cli, run);
  }

  group
    .command("list", { isDefault: true })
    .description("List calls that need approval, and calls whose outcome is unknown")
    .option("--json", "print a JSON object a line")
    .action(async ({ json }: { json?: true }) => {
      const { runs, toolbox } = await cli.app();
      const { approvals, ledger } = runs;
      const waiting = [
        ...(await approvals.list({ status: "pending", ...EVERY })),
        ...(await ledger.list({ status: "unknown", ...EVERY })),
      ];
      if (waiting.length === 0) cli.notice("Nothing is waiting.");
      for (const call of waiting) {
        if (json) cli.printJson(call);
        else cli.print(describe(call, await describeWrite(toolbox, call)));
      }
    });

  const decisions = { approve: "Let the call run, once", refuse: "Refuse the call, for good" };
  for (const [verb, description] of Object.entries(decisions)) {
    group
      .command(`${verb} <id>`)
      .description(description)
      .option("--note <text>", "why")
      .action(async (id: string, { note }: { note?: string }) => {
        const { approvals } = (await cli.app()).runs;
        const decided = await approvals.decide(id, { approve: verb === "approve", by: BY, note });
        cli.notice(`${decided.action} is ${decided.status}.`);
        await goOn(decided);
      });
  }

  group
    .command("settle")
    .description("Say what became of a call whose outcome is unknown")
    .argument("<id>")
    .addArgument(new Argument("<outcome>").choices(["happened", "retry", "abandon"]))
    .action(async (id: string, outcome: Settlement["outcome"]) => {
      await goOn(await (await cli.app()).runs.ledger.settle(id, { outcome, by: BY }));
    });
}

function describe(call: Approval | Effect, file: string | undefined): string {
  const { id, status, action, args, run, summary, basis } = call;
  const state = status === "pending" ? "needs approval" : "outcome unknown";
  const lines = [
    `${id}  ${state}  ${action}  (${run})`,
    summary,
    file ?? JSON.stringify(args, null, 2),
  ];
  if (basis) {
    const facts = Object.entries({ total: basis.total, ...basis.read });
    lines.push(
      `Rule: ${basis.rule}`,
      ...facts.map(([name, value]) => `${name}: ${JSON.stringify(value)}`),
    );
  }
  return `${lines.filter(Boolean).join("\n")}\n`;
}
