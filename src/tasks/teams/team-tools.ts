import { createHash } from "node:crypto";
import { z } from "zod";
import { InputError, NotFoundError } from "../../errors.js";
import { defineTool, Paused, type Tool } from "../../tools/index.js";
import { filePath } from "../files.js";
import { pendingStep } from "../plans/graph.js";
import type { Step, Task } from "../task.js";
import type { Attempt, Routine, Run } from "../types.js";
import { findingTool } from "./repairs.js";
import { roleOf, teamOf } from "./team.js";

/** A question may lead to one more, whose step has no `ask_role`. So no role waits in a circle. */
const MOST_DEPTH = 2;

/** What a step gets by having a role. */
export function teamTools(run: Run, attempt: Attempt, runStep: Routine["run"]): Tool[] {
  const { task, step } = attempt;
  const role = roleOf(run, attempt);
  if (!task.team || !role) return [];
  const others = Object.keys(teamOf(run, task.team).roles).filter((name) => name !== step.role);
  const mayAsk = others.length > 0 && depthOf(task, step) < MOST_DEPTH;
  return [
    ...sharedFileTools(run),
    ...(mayAsk ? [askRoleTool(run, step, others, runStep)] : []),
    ...(role.reviews && others.length > 0 && !step.askedBy ? [findingTool(others)] : []),
  ];
}

function depthOf(task: Task, { askedBy }: Step): number {
  const asker = task.steps.find(({ id }) => id === askedBy);
  return asker ? 1 + depthOf(task, asker) : 0;
}

function sharedFileTools({ files, id }: Run): Tool[] {
  /** The same text again is no new version, so a model that repeats itself is seen to circle. */
  async function holding({ path, content }: { path: string; content: string }) {
    if (!(await files.list(id)).some((file) => file.path === path)) return undefined;
    const newest = await files.read(id, path);
    return Buffer.from(content).equals(newest.bytes) ? newest : undefined;
  }

  const read = defineTool({
    name: "read_shared_file",
    manual: {
      purpose: "Reads a file that the team shares.",
      example: { path: "spec.md" },
      errors: ["file_not_found: nobody has written it yet."],
    },
    schema: z.strictObject({ path: filePath, version: z.int().min(1).optional() }),
    risk: "read",
    async run({ path, version }) {
      const paths = (await files.list(id)).map((file) => file.path);
      if (!paths.includes(path)) {
        throw new NotFoundError("file_not_found", `Nobody has written ${path} yet.`, {
          fix: `Shared files: ${paths.join(", ") || "none"}. To make one, call write_shared_file.`,
        });
      }
      const file = await files.read(id, path, version);
      return `${path}, version ${file.version}:\n${Buffer.from(file.bytes)}`;
    },
  });
  const write = defineTool({
    name: "write_shared_file",
    manual: {
      purpose: "Writes the whole of a shared file, as a new version.",
      example: { path: "notes.md", content: "# Notes", basedOn: 0 },
      errors: ["file_changed: there is a newer version. Read it, and write on top of it."],
    },
    schema: z.strictObject({
      path: filePath,
      content: z.string().refine((text) => text.length <= 500_000, "is over 500,000 characters"),
      basedOn: z.int().min(0).default(0).describe("The version that you read; 0 for a new file."),
    }),
    risk: "create",
    async run(file, { place }) {
      const { version } = (await holding(file)) ?? (await files.write(place, file));
      return `${file.path} is at version ${version}.`;
    },
  });
  return [write, read];
}

function askRoleTool(run: Run, asker: Step, roles: string[], runStep: Routine["run"]): Tool {
  return defineTool({
    name: "ask_role",
    manual: {
      purpose: "Asks another role of the team a question, and gives its answer.",
      example: { role: roles[0], question: "Which fields does the form need?" },
      errors: ["no_answer: decide it yourself, and say what you assumed."],
    },
    schema: z.strictObject({ role: z.enum(roles), question: z.string().min(1) }),
    risk: "read",
    timeoutMs: Infinity,
    async run({ role, question }, { place }) {
      const id = `ask-${role}-${createHash("sha256").update(place.name).digest("hex").slice(0, 6)}`;
      const planned = { id, role, do: `Answer ${asker.role}: ${question}`, needs: [], tools: [] };
      const step = { ...pendingStep(planned, asker.revision), askedBy: asker.id };
      const store = (state: Partial<Step>) =>
        run.change((task) => {
          task.steps = [...task.steps.filter((other) => other.id !== id), { ...step, ...state }];
        });

      const task = await store({ status: "running" });
      const outcome = await runStep(run, { task, step, place: { run: task.id, name: id } });
      await store({ status: outcome.status, ...("text" in outcome && { result: outcome.text }) });
      if (outcome.status === "waiting") throw new Paused(outcome.wait);
      if (outcome.status !== "failed") return outcome.text;
      throw new InputError("no_answer", `${role} could not answer. ${outcome.error.message}`);
    },
  });
}
