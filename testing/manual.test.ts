import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import type { z } from "zod";
import { scenariosSettings } from "../src/app/scenarios/settings.js";
import { settingsSchemas } from "../src/app/settings.js";
import { parseYaml } from "../src/workspace/index.js";
import { runCli } from "./app.js";
import {
  anchorsIn,
  blocksIn,
  commandsIn,
  mentionsIn,
  PAGES,
  ROOT,
  read,
  relativeLinksIn,
  wordsOf,
} from "./manual/pages.js";
import { Reader } from "./manual/reader.js";
import { arrange } from "./manual/situations.js";

/** Commands that need a real part, and the test that runs each. */
const RUN_ELSEWHERE: Record<string, string> = {
  "database move": "src/cli/commands/data.postgres.test.ts",
  "models pull": "testing/manual.models.test.ts",
};

const PLACEHOLDER_OR_ADDRESS = /^[A-Z_]{2,}$|^\w+:\/\/(?!127\.0\.0\.1:)/;

async function follow(reader: Reader, line: string): Promise<void> {
  const [program, ...args] = wordsOf(line);
  if (program === "cd") return process.chdir(args[0]);
  expect(program, line).toBe("rapport");
  const command = args[0] === "--dir" ? args.slice(2) : args;
  if (command.slice(0, 2).join(" ") in RUN_ELSEWHERE) return;

  const { fill = {}, exit = 0, prints = "", ...given } = await arrange(reader, command);
  const filled = args.map((word) => fill[word] ?? word);
  const unfilled = filled.filter((word) => PLACEHOLDER_OR_ADDRESS.test(word));
  expect(unfilled, `${line} needs a situation in testing/manual/situations.ts`).toEqual([]);

  if (command[0] === "serve") filled.push("--port", "0");
  const { code, stdout, stderr } = await (["serve", "worker"].includes(command[0])
    ? reader.runAndInterrupt(filled)
    : reader.run(filled, given));
  expect(code, `${line}\n${stdout}${stderr}`).toBe(exit);
  expect(stdout, line).toContain(prints);
  if (command[0] === "init") reader.lighten(command[1]);
}

describe("the shell examples", () => {
  const pages = PAGES.filter((page) => commandsIn(page).some((line) => !line.startsWith("cd ")));

  it.each(pages)("of %s run, in their order", { timeout: 180_000 }, async (page) => {
    const reader = await Reader.start();
    for (const line of commandsIn(page)) await follow(reader, line);
    expect(reader.hub.requests).toEqual([]);
  });

  it.each(Object.entries(RUN_ELSEWHERE))("leave %s to %s", (command, file) => {
    expect(read(file)).toContain(`"${command.replace(" ", '", "')}"`);
  });
});

it("names only commands and options that exist", async () => {
  for (const mention of new Set(PAGES.flatMap(mentionsIn))) {
    const command = /^rapport((?: [a-z][a-z-]*(?= |$)){1,2})/.exec(mention)?.[1] ?? "";
    const { stdout } = await runCli([...wordsOf(command), "--help"]);
    const usage = /^Usage: rapport( [a-z -]+?)(?: [[<].*)?$/m.exec(stdout)?.[1];
    const takesArguments = !stdout.includes("\nCommands:");
    expect(usage, mention).toBe(takesArguments ? command.slice(0, usage?.length) : command);
    for (const option of mention.match(/--[a-z-]+/g) ?? [])
      expect(stdout, mention).toContain(option);
  }
});

describe("the settings examples", () => {
  const schemas: Record<string, z.ZodType> = {
    "rapport.yaml": settingsSchemas.rapport,
    "brand.yaml": settingsSchemas.brand,
    "agents/": settingsSchemas.agent,
    "channels/": settingsSchemas.channel,
    "teams/": settingsSchemas.team,
    "campaigns/": settingsSchemas.brief,
    "scenarios/": scenariosSettings,
  };
  const examples = PAGES.flatMap((page) =>
    blocksIn(page, "yaml").flatMap((text) => {
      const file = /^# (\w+\/|\w+\.yaml)/.exec(text)?.[1];
      return file ? [{ page, file, text }] : [];
    }),
  );

  it.each(examples)("$page: $file is valid", ({ page, file, text }) => {
    const names = text.match(/(?<=\$\{)\w+/g) ?? [];
    const env = Object.fromEntries(names.map((name) => [name, sampleValueOf(name)]));
    expect(() => parseYaml(schemas[file], text, page, env)).not.toThrow();
  });
});

function sampleValueOf(variable: string): string {
  if (variable.endsWith("AES_KEY")) return "a".repeat(43);
  if (variable.endsWith("DATABASE_URL")) return "postgres://db.example/shop";
  return variable.endsWith("URL") ? "https://example.com/hook" : `whsec_${"a".repeat(44)}`;
}

it.each(PAGES)("every link of %s leads somewhere", (page) => {
  const broken = relativeLinksIn(page).filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsIn(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});
