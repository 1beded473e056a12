import { NotFoundError } from "../../errors.js";
import type { Place } from "../../runs/index.js";
import type { ToolResult } from "../../tools/index.js";
import { describeTask } from "../engine/brief.js";
import { callsIn } from "../learning/process.js";
import type { TaskEvent } from "../task.js";
import type { Parts } from "../types.js";

const WEB_TOOLS = ["web_search", "fetch_page"];

/** What a report may take a figure from with no citation: the user's words and the team's tools. */
export async function knownAt(parts: Parts, { run }: Place): Promise<string[]> {
  const { records, runs } = parts;
  try {
    return [describeTask(parts, await records.get(run)), ...offTheWeb(await records.events(run))];
  } catch (error) {
    if (!(error instanceof NotFoundError)) throw error;
    // A conversation is no task, and stores no page that it could cite.
    const stored = (await runs.steps.list(run)).map(({ result }) => result as ToolResult | null);
    return stored.flatMap((result) => (result?.ok ? result.text : []));
  }
}

function offTheWeb(events: TaskEvent[]): string[] {
  const worked = callsIn(events).filter(({ error }) => !error);
  const ofWeb = worked.filter(({ tool = "" }) => WEB_TOOLS.includes(tool));
  const readsOn = ({ tool, args }: TaskEvent): boolean =>
    tool === "read_result" &&
    ofWeb.some(({ text }) => text.includes((args as { handle: string }).handle));
  return worked
    .filter((event) => !ofWeb.includes(event) && !readsOn(event))
    .map(({ text }) => text);
}
