import { isDeepStrictEqual } from "node:util";
import type { Place } from "../../runs/index.js";
import { checkArguments, type Tool, type ToolResult } from "../../tools/index.js";
import { type ActionContext, type ProposedCall, policyFor } from "./clearance.js";

/** The first step of every call: its arguments must pass the tool's schema. */
export function proposeCall(
  context: Pick<ActionContext, "agent">,
  tool: Tool,
  given: unknown,
  place: Place,
): ProposedCall | { failure: ToolResult } {
  const checked = checkArguments(tool, given);
  if ("failure" in checked) return checked;
  // The call checks them again, which a schema that transforms its input would not survive.
  const isStable = isDeepStrictEqual(checkArguments(tool, checked.args), checked);
  return { tool, args: isStable ? checked.args : given, policy: policyFor(context, tool), place };
}
