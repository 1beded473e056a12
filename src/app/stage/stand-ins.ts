import { NotPerformedError } from "../../runs/index.js";
import type { Tool, Toolbox, ToolContext, ToolOutput, ToolsSettings } from "../../tools/index.js";

export interface StagedCall {
  tool: string;
  args: unknown;
  writes: boolean;
}

/** Gives a call its result, or throws. Given none, a read is really made and a write fails. */
export type StandIn = (
  tool: Tool,
  args: unknown,
  context: ToolContext,
) => ToolOutput | undefined | Promise<ToolOutput | undefined>;

/** What a write answers where it is only pretended. Any field that is read from it shows as "?". */
export const PRETENDED: ToolOutput = { text: "It was done.", data: {} };

export interface ToolScript {
  standIn: StandIn;
  /** Every call that reached a tool, oldest first. */
  calls: StagedCall[];
}

/**
 * The tools of `own`, and those that `host` lends, so that no MCP server is started twice.
 * No tool that writes leaves here with its real `run`.
 */
export function stagedToolbox(
  { own, host }: { own: Toolbox; host: Toolbox },
  settings: ToolsSettings,
  script: ToolScript,
): Toolbox {
  const ownerOf = (name: string): Toolbox => (host.lends(name, settings) ? host : own);
  const staged = (tool: Tool): Tool => stagedTool(tool, script);
  return {
    ...own,
    list: async () => (await own.list()).map(staged),
    async resolve(names) {
      const found = await Promise.all(names.map((name) => ownerOf(name).resolve([name])));
      return [...new Map(found.flat().map((tool) => [tool.name, staged(tool)])).values()];
    },
    peek(name) {
      const tool = ownerOf(name).peek(name);
      return tool && staged(tool);
    },
  };
}

function stagedTool(tool: Tool, script: ToolScript): Tool {
  const writes = tool.risk !== "read";
  return {
    ...tool,
    rate: Number.MAX_SAFE_INTEGER,
    async run(args, context) {
      script.calls.push({ tool: tool.name, args, writes });
      const output = await script.standIn(tool, args, context);
      if (output !== undefined) return output;
      if (!writes) return tool.run(args, context);
      throw new NotPerformedError("no_stand_in", `A scenario never really calls ${tool.name}.`, {
        fix: "Give its answer under the scenario's `tools`.",
      });
    },
  };
}
