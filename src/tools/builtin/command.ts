import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { z } from "zod";
import { messageOf } from "../../errors.js";
import { NotPerformedError } from "../../runs/index.js";
import { defineTool } from "../define.js";
import type { Tool, ToolOutput } from "../types.js";

const MOST_OUTPUT = 1_000_000;
/** The rest of the environment holds the workspace's keys. */
const INHERITED = ["PATH", "HOME", "LANG", "TZ", "TMPDIR", "SystemRoot"];

export function runCommandTool(allowed: string[], cwd: string): Tool {
  const beginnings = allowed.map((entry) => entry.split(/\s+/));
  const isAllowed = (words: string[]) =>
    beginnings.some((beginning) => beginning.every((word, at) => words[at] === word));
  const rule = `must start with one of: ${allowed.join(", ")}`;
  return defineTool({
    name: "run_command",
    manual: {
      purpose: `Runs a program, once a person has approved it. There is no shell. It ${rule}.`,
      example: { command: beginnings[0] },
      errors: ["command_not_started: the program is not installed."],
    },
    // Part of the schema, so that no one is asked to approve what could never run.
    schema: z.strictObject({
      command: z
        .array(z.string().refine((word) => !word.includes("\0"), "cannot hold a NUL"))
        .refine(isAllowed, `${rule}, with each word as an item of its own`)
        .describe("The program, then each argument."),
    }),
    risk: "command",
    timeoutMs: 120_000,
    rate: 30,
    run: ({ command }, { signal }) => execute(command, cwd, signal),
  });
}

async function execute(command: string[], cwd: string, signal: AbortSignal): Promise<ToolOutput> {
  const [program = "", ...args] = command;
  const env = Object.fromEntries(INHERITED.map((name) => [name, process.env[name]]));
  const child = spawn(program, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (chunk) => {
      if (output.length <= MOST_OUTPUT) output += chunk;
    });
  }
  await once(child, "spawn").catch((error) => {
    const problem = `${program} could not be started in ${cwd} (${messageOf(error)}).`;
    throw new NotPerformedError("command_not_started", problem);
  });
  const [exitCode, killedBy] = await once(child, "close", { signal }).finally(() => stop(child));
  const ending = killedBy ? `Ended by ${killedBy}.` : `Exit code ${exitCode}.`;
  const cut = output.length > MOST_OUTPUT ? "\n[The rest was too long to keep.]" : "";
  return { text: `${ending}\n${output.slice(0, MOST_OUTPUT)}${cut}`.trim(), data: { exitCode } };
}

/** The pipes are closed too, since a program that it started may still hold them. */
function stop(child: ChildProcess): void {
  child.kill("SIGKILL");
  child.stdout?.destroy();
  child.stderr?.destroy();
}
