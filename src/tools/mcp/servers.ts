import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type { Tool as Listed } from "@modelcontextprotocol/sdk/types.js";
import { messageOf } from "../../errors.js";
import { NotPerformedError } from "../../runs/index.js";
import type { McpServerSettings } from "../settings.js";
import type { Tool } from "../types.js";
import { mcpTool } from "./mcp-tool.js";

export const MCP_SEPARATOR = "__";
const CONNECT_MS = 30_000;

export interface McpServers {
  toolsOf(server: string): Promise<Tool[]>;
  close(): Promise<void>;
}

interface Session {
  /** The settings that it was opened with. */
  settings: string;
  client: Promise<Client>;
}

/** A server is started at its first use, and again after it has ended or its settings changed. */
export function createMcpServers(deps: {
  dir: string;
  settings: () => Record<string, McpServerSettings>;
}): McpServers {
  const sessions = new Map<string, Session>();

  async function end(name: string, session = sessions.get(name)): Promise<void> {
    if (!session || sessions.get(name) !== session) return;
    sessions.delete(name);
    const client = await session.client.catch(() => undefined);
    await client?.close();
  }

  function sessionOf(name: string, server: McpServerSettings): Session {
    const settings = JSON.stringify(server);
    const open = sessions.get(name);
    if (open?.settings === settings) return open;
    void end(name);
    const onEnd = () => void end(name, session);
    const session: Session = { settings, client: connect(name, server, deps.dir, onEnd) };
    session.client.catch(onEnd);
    sessions.set(name, session);
    return session;
  }

  async function listAnew(name: string, server: McpServerSettings): Promise<Listed[]> {
    const session = sessionOf(name, server);
    const client = await session.client;
    return listAll(client).catch(async () => {
      // An HTTP server that restarted has forgotten the session, and says so only when asked.
      await end(name, session);
      return listAll(await sessionOf(name, server).client).catch((error) => {
        throw unavailable(name, error);
      });
    });
  }

  return {
    async toolsOf(name) {
      const server = deps.settings()[name];
      if (!server) return [];
      const client = () => sessionOf(name, server).client;
      const listed = await listAnew(name, server);
      // A tool that runs only as one of the protocol's background tasks cannot simply be called.
      return listed
        .filter((tool) => tool.execution?.taskSupport !== "required")
        .map((tool) => mcpTool(name + MCP_SEPARATOR + tool.name, tool, server, client));
    },
    async close() {
      await Promise.all([...sessions.keys()].map((name) => end(name)));
    },
  };
}

async function connect(name: string, server: McpServerSettings, dir: string, onEnd: () => void) {
  const { Client } = await import("@modelcontextprotocol/sdk/client/index.js");
  const client = new Client({ name: "rapport", version: "1" });
  let lastWords = "";
  const transport = await transportTo(server, dir, (text) => {
    lastWords = (lastWords + text).slice(-300);
  });
  try {
    await client.connect(transport, { timeout: CONNECT_MS });
  } catch (error) {
    await client.close();
    throw unavailable(name, `${messageOf(error)} ${lastWords}`.trim());
  }
  client.onclose = onEnd;
  return client;
}

async function transportTo(server: McpServerSettings, cwd: string, hear: (text: string) => void) {
  const { url, headers, command = "", args, env } = server;
  if (url) {
    const http = await import("@modelcontextprotocol/sdk/client/streamableHttp.js");
    return new http.StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });
  }
  const { StdioClientTransport } = await import("@modelcontextprotocol/sdk/client/stdio.js");
  const transport = new StdioClientTransport({ command, args, env, cwd, stderr: "pipe" });
  transport.stderr?.on("data", (chunk) => hear(String(chunk)));
  return transport;
}

async function listAll(client: Client): Promise<Listed[]> {
  if (!client.getServerCapabilities()?.tools) return [];
  const tools: Listed[] = [];
  let cursor: string | undefined;
  do {
    const page = await client.listTools({ cursor }, { timeout: CONNECT_MS });
    tools.push(...page.tools);
    cursor = page.nextCursor;
  } while (cursor);
  return tools;
}

function unavailable(name: string, cause: unknown): NotPerformedError {
  const problem = `The MCP server ${name} did not answer (${messageOf(cause)}).`;
  return new NotPerformedError("mcp_unavailable", problem, {
    fix: `Check tools.mcp.${name} in rapport.yaml.`,
    retryable: true,
    cause,
  });
}
