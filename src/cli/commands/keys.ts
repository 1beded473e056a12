import { type Command, Option } from "commander";
import { ROLES, type Role } from "../../access/index.js";
import type { Cli } from "../cli.js";

export function keysCommands(program: Command, cli: Cli): void {
  const keys = program.command("keys").description("Make and revoke API keys");

  keys
    .command("create")
    .description("Make a key and print it, this once")
    .addOption(new Option("--role <role>").choices(ROLES).makeOptionMandatory())
    .option("--name <name>", "what it is for; customers see it above the replies that it sends")
    .option("--customer <id>", "whom a customer's key speaks for (default: a new customer)")
    .action(async (request: { role: Role; name?: string; customer?: string }) => {
      const { access } = await cli.app();
      cli.print((await access.keys.create(request)).key);
    });

  keys
    .command("list")
    .description("List the keys: id, role, last characters and name")
    .action(async () => {
      const { access } = await cli.app();
      const { keys: all } = await access.keys.list({ limit: 100_000 });
      for (const { id, role, hint, name } of all) cli.print(`${id}\t${role}\t…${hint}\t${name}`);
    });

  keys
    .command("revoke")
    .description("Revoke a key, on every server at once")
    .argument("<id>", "as `keys list` shows it")
    .action(async (id: string) => (await cli.app()).access.keys.revoke(id));
}
