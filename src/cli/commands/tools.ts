import type { Command } from "commander";
import { InputError, TooLargeError } from "../../errors.js";
import { decodeText, readFileBytes } from "../../files/index.js";
import type { ImportedTool } from "../../tools/openapi/convert.js";
import type { ImportOptions } from "../../tools/openapi/import.js";
import { MAX_FILE_BYTES, readEnvironment, readWorkspaceFiles } from "../../workspace/index.js";
import { type Cli, EXIT } from "../cli.js";

type Options = ImportOptions & { list?: true; print?: true; replace?: true };

const SAID = {
  added: "Added",
  replaced: "Replaced",
  unchanged: "Already had",
  kept: "Kept your own",
};

export function toolsCommands(program: Command, cli: Cli): void {
  const names = (value: string, before: string[] = []) => [
    ...before,
    ...value.split(",").map((name) => name.trim()),
  ];
  program
    .command("tools")
    .description("Give agents and tasks your own API")
    .command("import")
    .description("Add an OpenAPI file's operations to rapport.yaml, as HTTP tools")
    .argument("<file>", "OpenAPI 3 or Swagger 2, in JSON or YAML")
    .option("--list", "only list its operations")
    .option("--only <names>", "these names or tags, with commas between; * is any text", names)
    .option("--server <url>", "the API's address, in place of the file's")
    .option("--customer <names>", "parameters to fill with the customer's own id", names)
    .option("--prefix <word>", "start each tool's name with this")
    .option("--print", "print the settings, and change no file")
    .option("--replace", "overwrite tools of the same name")
    .action((file: string, options: Options) => importFile(cli, file, options));
}

async function importFile(cli: Cli, file: string, options: Options): Promise<void> {
  if (/^https?:\/\//.test(file)) {
    throw new InputError("file_unreadable", `${file} is an address, and nothing is fetched.`, {
      fix: "Download the file, and name that.",
    });
  }
  const { describe, importTools, readOperations } = await import("../../tools/openapi/import.js");
  const { text } = await decodeText(await readFileBytes(file), { name: file });
  if (options.list) {
    for (const operation of readOperations(text, file, options).operations) {
      const tags = operation.tags.map((tag) => `[${tag}]`);
      cli.print([describe(operation), ...tags, operation.summary].join(" ").trim());
    }
    return;
  }

  const { tools, leftOut } = importTools(text, file, options);
  for (const { what, why } of leftOut) cli.notice(`Left out ${what}: ${why}`);
  if (tools.length === 0) throw new InputError("no_operations", "No tool could be imported.");
  if (leftOut.length > 0) cli.exitWith(EXIT.found);
  if (!options.print) return save(cli, tools, options);
  const { withTools } = await import("../../tools/openapi/save.js");
  cli.print(withTools("", tools).text, { end: "" });
  for (const [variable, holds] of keysOf(tools)) cli.notice(`Set ${variable} to ${holds}.`);
}

async function save(cli: Cli, tools: ImportedTool[], { replace }: Options): Promise<void> {
  const { addEmptyVariables, withTools, writeSettings } = await import(
    "../../tools/openapi/save.js"
  );
  const decode = async (bytes: Uint8Array) => (await decodeText(bytes)).text;
  const files = await readWorkspaceFiles(cli.dir, decode);
  const { text, saved, changed } = withTools(files.get("rapport.yaml") ?? "", tools, replace);
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) {
    throw new TooLargeError("file_too_large", "rapport.yaml would pass its limit of 5 MB.", {
      fix: "Choose fewer operations with --only.",
    });
  }
  const env = await readEnvironment(cli.dir, cli.appOptions().env ?? process.env, decode);
  const keys = [...keysOf(changed)];
  const unset = keys
    .map(([variable]) => variable)
    .filter((variable) => env[variable] === undefined);
  await addEmptyVariables(cli.dir, unset);
  if (changed.length > 0) await writeSettings(cli.dir, text);

  for (const [at, { name, settings }] of tools.entries()) {
    const outcome = saved[at] ?? "added";
    const request = outcome === "kept" ? "" : `: ${settings.method} ${settings.url}`;
    cli.print(`${SAID[outcome]} ${name}${request}`);
  }
  if (saved.includes("kept")) {
    cli.notice("Use --replace to overwrite your own tools, or --prefix to import beside them.");
    cli.exitWith(EXIT.found);
  }
  for (const [variable, holds] of keys) {
    if (env[variable]) cli.notice(`These tools will send ${variable}, which is already set.`);
    else cli.notice(`In .env, set ${variable} to ${holds}.`);
  }
  if (changed.length > 0) cli.notice("An agent can call those that its `tools.use` names.");
}

function keysOf(tools: ImportedTool[]): Map<string, string> {
  const credentials = tools.flatMap((tool) => tool.credentials);
  return new Map(credentials.map(({ variable, holds }) => [variable, holds]));
}
