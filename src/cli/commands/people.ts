import { type Command, Option } from "commander";
import { STAFF_ROLES, type StaffRole } from "../../access/index.js";
import type { Cli } from "../cli.js";
import { servedAddress } from "../served-address.js";

export function peopleCommands(program: Command, cli: Cli): void {
  const people = program
    .command("people")
    .description("Manage the accounts of admins and operators");

  people
    .command("add")
    .description("Add a person, and print the link that signs them in")
    .argument("<email>")
    .requiredOption("--name <name>", "what customers see above their replies")
    .addOption(new Option("--role <role>").choices(STAFF_ROLES).default("operator"))
    .action(async (email: string, flags: { name: string; role: StaffRole }) => {
      const { id } = await (await cli.app()).access.people.add({ email, ...flags });
      await printLink(cli, id);
    });

  people
    .command("link")
    .description("Print a sign-in link, for someone who has lost their password")
    .argument("<email>")
    .action((email: string) => printLink(cli, email));

  people
    .command("list")
    .description("List the people: id, role, email address and name")
    .action(async () => {
      const { people: all } = await (await cli.app()).access.people.list({ limit: 100_000 });
      for (const { id, role, email, name } of all)
        cli.print(`${id}\t${role}\t${email ?? ""}\t${name}`);
    });

  people
    .command("remove")
    .description("Remove a person, and end their sessions")
    .argument("<email>")
    .action(async (email: string) => (await cli.app()).access.people.remove(email));
}

async function printLink(cli: Cli, idOrEmail: string): Promise<void> {
  const { access, settings, dir } = await cli.app();
  const { id } = await access.people.get(idOrEmail);
  const serverUrl = settings().server.url ?? (await servedAddress(dir));
  cli.print((await access.sessions.link(id, serverUrl)).url);
}
