import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { InputError, reportOf } from "../errors.js";
import type { Runs } from "../runs/index.js";
import type { Runtime } from "../runtime.js";
import type { RenderPrompt } from "../workspace/index.js";
import { createCaller } from "./call.js";
import { type CatalogDeps, configuredTools, SWITCHED_ON_BY } from "./catalog.js";
import { changeOf, writeSchema } from "./folder/changes.js";
import { runLoop } from "./loop/loop.js";
import { createMcpServers, MCP_SEPARATOR } from "./mcp/servers.js";
import type { Tool, Toolbox } from "./types.js";

export interface ToolboxDeps extends CatalogDeps {
  runs: Runs;
  runtime: Runtime;
  prompt: RenderPrompt;
}

export function createToolbox(deps: ToolboxDeps): Toolbox {
  const { runs, runtime, prompt, settings } = deps;
  const registered: Tool[] = [];
  const servers = createMcpServers({ dir: deps.dir, settings: () => settings().mcp });
  const serverNames = () => Object.keys(settings().mcp);
  const call = createCaller(deps);
  const local = () => distinct([...configuredTools(deps), ...registered]);

  async function find(name: string, known: Tool[]): Promise<Tool[]> {
    if (serverNames().includes(name)) return servers.toolsOf(name);
    const server = serverOf(name);
    return [pick(name, server ? await servers.toolsOf(server) : known)];
  }

  function serverOf(name: string): string | undefined {
    return serverNames().find((one) => name === one || name.startsWith(one + MCP_SEPARATOR));
  }

  function pick(name: string, candidates: Tool[]): Tool {
    const tool = candidates.find((candidate) => candidate.name === name);
    if (tool) return tool;
    throw unknownTool(name, [...candidates.map((other) => other.name), ...serverNames()]);
  }

  const toolsIfUp = (server: string) =>
    servers.toolsOf(server).catch((error) => {
      runtime.log.warn({ server, error: reportOf(error).code }, "MCP server left out");
      return [];
    });

  return {
    call,
    loop: (request) => runLoop({ steps: runs.steps, call, prompt }, request),
    register: (...tools) => void registered.push(...tools),
    list: async () => [...local(), ...(await Promise.all(serverNames().map(toolsIfUp))).flat()],
    async resolve(names) {
      const known = local();
      return distinct((await Promise.all(names.map((name) => find(name, known)))).flat());
    },
    peek: (name) => (serverOf(name) ? undefined : pick(name, local())),
    lends(name, { mcp }) {
      const server = serverOf(name);
      if (server) return isDeepStrictEqual(mcp[server], settings().mcp[server]);
      return registered.some((tool) => tool.name === name);
    },
    async fileChangeOf({ action, args }) {
      const { folder } = settings();
      const { data: write } = writeSchema.safeParse(args);
      if (action !== "write_file" || !folder || !write) return undefined;
      return changeOf(resolve(deps.dir, folder), write);
    },
    checks: () =>
      serverNames().map((server) => ({
        name: `tools.mcp.${server}`,
        async run() {
          const tools = await servers.toolsOf(server);
          return `It offers: ${tools.map((tool) => tool.name).join(", ") || "no tools"}.`;
        },
      })),
    close: servers.close,
  };
}

/** Of two with one name, the later wins, so a team can replace a built-in tool. */
function distinct(tools: Tool[]): Tool[] {
  return [...new Map(tools.map((tool) => [tool.name, tool])).values()];
}

function unknownTool(name: string, known: string[]): InputError {
  const setting = SWITCHED_ON_BY.get(name);
  return setting
    ? new InputError("unknown_tool", `The tool ${name} is off.`, {
        fix: `Set ${setting} in rapport.yaml.`,
      })
    : new InputError("unknown_tool", `There is no tool named "${name}".`, {
        fix: `Use one of: ${known.join(", ")}.`,
      });
}
