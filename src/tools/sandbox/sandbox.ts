import { once } from "node:events";
import { z } from "zod";
import { InputError } from "../../errors.js";
import { startThread } from "../../threads.js";
import { defineTool } from "../define.js";
import type { Tool } from "../types.js";

export interface Script {
  code: string;
  /** JSON, which the code sees as `files`. */
  files?: string;
  seconds: number;
  megabytes: number;
}

export type Evaluation =
  | { ending: "done"; output: string }
  | { ending: "threw"; error: string }
  | { ending: "late" | "full" };

const MEGABYTES = 64;

export function runJavascriptTool(seconds = 5): Tool {
  return defineTool({
    name: "run_javascript",
    manual: {
      purpose: "Runs JavaScript, with no files or network, and gives its last value and its logs.",
      example: { code: "(120 + 80) * 1.06" },
      errors: [
        "script_error: mend the code. There is no import, require or fetch.",
        `script_too_slow, script_out_of_memory: it has ${seconds} seconds and ${MEGABYTES} MB.`,
      ],
    },
    schema: z.strictObject({ code: z.string().min(1).max(200_000) }),
    risk: "read",
    rate: 60,
    run: ({ code }, { signal }) => runScript({ code, seconds, megabytes: MEGABYTES }, signal),
  });
}

/** Gives what the script logged, and its last value. */
export async function runScript(script: Script, signal: AbortSignal): Promise<string> {
  return outputOf(await evaluateInThread(script, signal), script);
}

async function evaluateInThread(script: Script, signal: AbortSignal): Promise<Evaluation> {
  const entry = new URL("./sandbox-worker.js", import.meta.url);
  const thread = startThread(entry, { workerData: script });
  try {
    const [evaluation] = await once(thread, "message", { signal });
    return evaluation;
  } finally {
    void thread.terminate();
  }
}

function outputOf(evaluation: Evaluation, { seconds, megabytes }: Script): string {
  switch (evaluation.ending) {
    case "done":
      return evaluation.output || "It gave no value. End with an expression, or use console.log.";
    case "threw":
      throw new InputError("script_error", evaluation.error);
    case "late":
      throw new InputError("script_too_slow", `The code was stopped after ${seconds} seconds.`, {
        fix: "Check that every loop ends.",
      });
    case "full":
      throw new InputError("script_out_of_memory", `The code needed more than ${megabytes} MB.`, {
        fix: "Keep less at a time.",
      });
  }
}
