import type { Records } from "../records.js";
import type { Task, TaskEvent } from "../task.js";
import { callsIn } from "./process.js";

export interface ToolReport {
  tool: string;
  calls: number;
  failed: number;
  /** By error code, most frequent first, each with its newest example. */
  errors: { code: string; count: number; args: unknown; message: string }[];
}

async function* everyTask(records: Records): AsyncGenerator<Task> {
  let page = await records.list();
  while (page.length > 0) {
    yield* page;
    page = await records.list({ after: page.at(-1)?.id });
  }
}

/** How each tool has been misused, most failures first. */
export async function reportTools(records: Records): Promise<ToolReport[]> {
  const reports = new Map<string, ToolReport>();
  for await (const { id } of everyTask(records)) {
    for (const { tool = "", error: code, args, text } of callsIn(
      await records.events(id),
    ).reverse()) {
      const report = reports.get(tool) ?? { tool, calls: 0, failed: 0, errors: [] };
      reports.set(tool, report);
      report.calls++;
      if (!code) continue;
      report.failed++;
      const known = report.errors.find((error) => error.code === code);
      if (known) known.count++;
      else report.errors.push({ code, count: 1, args, message: text });
    }
  }
  for (const { errors } of reports.values()) errors.sort((a, b) => b.count - a.count);
  return [...reports.values()].sort((a, b) => b.failed - a.failed);
}

/** Each scored run, with its steps as one conversation in the chat format of fine-tuning services. */
export async function* exportRuns(records: Records, leastOutcome = 0): AsyncGenerator<object> {
  for await (const task of everyTask(records)) {
    const { id, goal, score, steps } = task;
    if (!score || (score.outcome ?? 0) < leastOutcome) continue;
    const events = await records.events(id);
    const turns = steps
      .filter(({ status, routine }) => status === "done" && !routine)
      .flatMap((step) => [
        { role: "user", content: step.do },
        ...toolMessages(events.filter((event) => event.step === step.id)),
        { role: "assistant", content: step.result },
      ]);
    if (turns.length === 0) continue;
    yield { id, score, messages: [{ role: "system", content: `Goal: ${goal}` }, ...turns] };
  }
}

/** Of the try that worked. */
function toolMessages(events: TaskEvent[]): object[] {
  const start = events.findLastIndex(({ type }) => type === "retry" || type === "failure") + 1;
  return events.slice(start).flatMap(({ type, offset, tool, args, text }, index, all) => {
    if (type !== "result") return [];
    const id = `call_${offset}`;
    const before = all[index - 2];
    const call = {
      id,
      type: "function",
      function: { name: tool, arguments: JSON.stringify(args) },
    };
    return [
      {
        role: "assistant",
        content: before?.type === "thought" ? before.text : null,
        tool_calls: [call],
      },
      { role: "tool", tool_call_id: id, content: text },
    ];
  });
}
