import { RapportError } from "../../errors.js";
import type { Tool } from "../../tools/index.js";
import type { TurnContext } from "../context.js";

export interface Resolved {
  tools: Tool[];
  /** Why there are none: the tool has left the settings, or its server is down. */
  problem?: string;
}

/** One tool, or all of an MCP server's. */
export async function toolsNamed(
  { services }: Pick<TurnContext, "services">,
  name: string,
): Promise<Resolved> {
  try {
    return { tools: await services.toolbox.resolve([name]) };
  } catch (error) {
    if (!(error instanceof RapportError)) throw error;
    services.runtime.log.warn({ tool: name }, "tool left out of a turn");
    return { tools: [], problem: error.message };
  }
}
