import { type Command, Option } from "commander";
import { z } from "zod";
import { InputError, NotFoundError } from "../../errors.js";
import { type Fact, HIT_KINDS, type Hit, type SearchOptions } from "../../memory/types.js";
import { type Cli, EXIT } from "../cli.js";
import { wholeNumber } from "../options.js";

const LONGEST_QUERY = 20_000;

const searchLine = z.object({
  customer: z.union([z.string().min(1), z.int().transform(String)]),
  text: z.string().max(LONGEST_QUERY).regex(/\S/, "Give some text to search for"),
});

async function open(cli: Cli, externalId: string) {
  const app = await cli.app();
  const customer = await app.customers.find(externalId);
  if (customer) return { app, customer };
  throw new NotFoundError("unknown_customer", `There is no customer "${externalId}".`, {
    fix: "Ids are compared exactly, case included.",
  });
}

const dayOf = (at: number): string => new Date(at).toISOString().slice(0, 10);

function factRow({ id, at, category, text, quote, verbatim, replacedAt }: Fact): string {
  const state = replacedAt === null ? "" : ` (replaced ${dayOf(replacedAt)})`;
  const source = verbatim ? "" : `\n  “${quote}”`;
  return `${id}  ${dayOf(at)}  ${category}  ${text}${state}${source}`;
}

function hitRow({ score, kind, id, at, text }: Hit): string {
  return `${score.toFixed(2)}  ${kind} ${id}  ${dayOf(at)}\n  ${text.replaceAll("\n", "\n  ")}`;
}

async function importFile(cli: Cli, file: string): Promise<void> {
  const { memory } = await cli.app();
  const onRefused = (error: Error) => cli.fail(error);
  const report = await memory.import(file, { onRefused, onProgress: cli.progress });
  const { imported, customers, duplicates, refused } = report;
  if (imported + duplicates + refused === 0) {
    throw new InputError("empty_file", `${file} holds no lines.`);
  }
  cli.print(
    `Messages imported: ${imported}. Customers: ${customers}. Already there: ${duplicates}. Refused: ${refused}.`,
  );
}

async function search(
  cli: Cli,
  externalId: string | undefined,
  words: string[],
  { jsonl, ...options }: SearchOptions & { jsonl?: boolean },
): Promise<void> {
  if (!jsonl && (externalId === undefined || words.length === 0)) {
    throw new InputError("missing_argument", "Name a customer and a text, or use --jsonl.");
  }
  const { memory, customers, models } = await cli.app();
  await models.ready();
  if (!jsonl) {
    const { customer } = await open(cli, externalId ?? "");
    const hits = await memory.search(customer, words.join(" "), options);
    if (hits.length === 0) cli.notice("Nothing was found.");
    for (const hit of hits) cli.print(hitRow(hit));
    return;
  }
  await cli.eachLine(searchLine, async (line) => {
    const customer = await customers.find(line.customer);
    return { hits: customer ? await memory.search(customer, line.text, options) : [] };
  });
}

async function show(cli: Cli, externalId: string, options: { history?: boolean }): Promise<void> {
  const { app, customer } = await open(cli, externalId);
  await app.access.audit.record("command line", "memory.read", customer);
  const facts = await app.memory.list(customer, options);
  if (facts.length === 0) cli.notice("No facts are known about this customer.");
  for (const fact of facts) cli.print(factRow(fact));
}

async function forget(cli: Cli, externalId: string, words: string[]): Promise<void> {
  const { app, customer } = await open(cli, externalId);
  const about = words.join(" ");
  const isFactId = /^fact_\w+$/.test(about);
  if (!isFactId) await app.models.ready();
  const { facts, messageIds } = await (isFactId
    ? app.memory.forgetFact(customer, about)
    : app.memory.forgetAbout(customer, about));
  for (const fact of facts) cli.print(fact.text);
  cli.print(`Facts forgotten: ${facts.length}. Messages forgotten: ${messageIds.length}.`);
}

async function erase(cli: Cli, externalId: string, { yes }: { yes?: boolean }): Promise<void> {
  const { app, customer } = await open(cli, externalId);
  if (!yes) {
    cli.notice(
      `This erases all that is stored about "${externalId}", for good. Add --yes to do it.`,
    );
    return cli.exitWith(EXIT.badInput);
  }
  await app.access.audit.record("command line", "customer.erase", customer);
  cli.printJson(await app.customers.erase(customer));
}

export function memoryCommands(program: Command, cli: Cli): void {
  const memory = program.command("memory").description("what is remembered of each customer");
  memory
    .command("import <file>")
    .description("bring in past transcripts, one JSON message a line")
    .action((file) => importFile(cli, file));
  memory
    .command("search [customer] [text...]")
    .description("search one customer's messages, facts and summaries")
    .option("--top <n>", "how many hits", wholeNumber(1, 1000), 10)
    .addOption(new Option("--kind <kind>", "only this kind").choices(HIT_KINDS))
    .option("--jsonl", "read {customer, text} lines, and answer each with one line")
    .action((customer, words, options) => search(cli, customer, words, options));
  memory
    .command("show <customer>")
    .description("list a customer's facts, with the words that they came from")
    .option("--history", "also those that were replaced")
    .action((customer, options) => show(cli, customer, options));
  memory
    .command("forget <customer> <about...>")
    .description("remove what was said about a subject, or one fact by its id")
    .action((customer, words) => forget(cli, customer, words));
  memory
    .command("export <customer>")
    .description("print all that is stored about a customer, as JSON")
    .action(async (externalId: string) => {
      const { app, customer } = await open(cli, externalId);
      await app.access.audit.record("command line", "customer.export", customer);
      cli.printJson(await app.customers.export(customer));
    });
  memory
    .command("erase <customer>")
    .description("remove a customer and destroy their key; prints a receipt")
    .option("--yes", "confirm it")
    .action((customer, options) => erase(cli, customer, options));
}
