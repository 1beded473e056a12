import type { CallOptions, CallOutcome, Tool, ToolResult } from "../../tools/index.js";
import type { TurnContext } from "../context.js";
import type { RecordedCall } from "./types.js";

/** A turn that only drafts a reply for an operator came to a step that changes something. */
export class WouldActError extends Error {
  constructor() {
    super("A suggested reply may only read.");
  }
}

export function requireMayAct({ suggesting }: Pick<TurnContext, "suggesting">): void {
  if (suggesting) throw new WouldActError();
}

/** Every tool that a turn calls is called here: a model's, a flow's and a policy's. */
export async function callTool(
  context: Pick<TurnContext, "services" | "suggesting" | "trace">,
  tool: Tool,
  args: unknown,
  options: CallOptions,
): Promise<CallOutcome> {
  const usesLedger = options.clear !== undefined || (options.needsApproval ?? tool.needsApproval);
  if (tool.risk !== "read" || usesLedger) requireMayAct(context);
  const outcome = await context.services.toolbox.call(tool, args, options);
  if (outcome.status === "done") context.trace.record(recordOf(tool, args, outcome.result));
  return outcome;
}

function recordOf(tool: Tool, args: unknown, result: ToolResult): RecordedCall {
  const { text, data, handle, error } = result;
  // A long result's text is only its beginning.
  const whole = handle && data !== undefined ? JSON.stringify(data) : text;
  return {
    tool: tool.name,
    args,
    writes: tool.risk !== "read",
    text: whole,
    data,
    error: error?.code,
  };
}
