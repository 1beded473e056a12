import { readFile } from "node:fs/promises";
import { z } from "zod";
import type { App } from "../app.js";
import { InputError } from "../errors.js";
import type { Models } from "../models/index.js";
import type { Limits } from "../tasks/index.js";
import { parseYaml } from "../workspace/index.js";
import { openOwnWorkspace } from "./workspace.js";

const LIMITS: Limits = { steps: 16 };

const fixedTask = z.strictObject({
  name: z.string(),
  goal: z.string(),
  reference: z.array(z.string()).optional(),
  /** A file that the task must leave. The reference is then looked for in it. */
  file: z.string().optional(),
});
const suiteSchema = z.strictObject({
  files: z.record(z.string(), z.string()),
  tasks: z.array(fixedTask),
});

export interface TaskVerdict {
  name: string;
  passed: boolean;
  modelCalls: number;
  /** Why not. */
  reason?: string;
}

/** Runs the fixed tasks, or those named, with these models in a workspace of their own. */
export async function* evaluateTasks(
  models: Models,
  names: string[] = [],
): AsyncGenerator<TaskVerdict> {
  const text = await readFile(new URL("./tasks.yaml", import.meta.url), "utf8");
  const { files, tasks } = parseYaml(suiteSchema, text, "tasks.yaml");
  const unknown = names.find((name) => !tasks.some((task) => task.name === name));
  if (unknown) {
    const fix = `Use one of: ${tasks.map(({ name }) => name).join(", ")}.`;
    throw new InputError("unknown_task", `No fixed task is named "${unknown}".`, { fix });
  }
  const chat = models.requireChat("chat", "tasks");
  const app = await openOwnWorkspace(files, {
    models: { chat, reasoning: models.chat("reasoning") },
  });
  try {
    await app.knowledge.sync();
    for (const task of tasks) {
      if (names.length === 0 || names.includes(task.name)) yield await attempt(app, task);
    }
  } finally {
    await app.close();
  }
}

async function attempt({ tasks }: App, fixed: z.infer<typeof fixedTask>): Promise<TaskVerdict> {
  const { name, goal, reference, file } = fixed;
  const { id } = await tasks.start({ goal, reference, clarify: false, limits: LIMITS });
  const { status, error, score, spent } = await tasks.run(id);

  async function fault(): Promise<string | undefined> {
    if (status !== "done") return error?.message ?? `It ended as ${status}.`;
    if (!file) return score?.outcome === 1 ? undefined : score?.reason;
    const written = await tasks.files.read(id, file).catch(() => undefined);
    if (!written) return `It left no ${file}.`;
    const lacking = reference?.find((part) => !Buffer.from(written.bytes).includes(part));
    return lacking && `${file} lacks ${lacking}.`;
  }

  const reason = await fault();
  return { name, passed: reason === undefined, modelCalls: spent.steps, reason };
}
