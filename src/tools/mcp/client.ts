import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type { Tool as Listed } from "@modelcontextprotocol/sdk/types.js";
import { messageOf } from "../../errors.js";
import { fetchService } from "../../http.js";
import { NotPerformedError } from "../../runs/index.js";
import type { McpServerSettings } from "../settings.js";
import type { SendCall } from "./mcp-tool.js";

const CONNECT_MS = 30_000;

export async function connect(
  name: string,
  server: McpServerSettings,
  dir: string,
  onEnd: () => void,
) {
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

async function transportTo(
  server: McpServerSettings,
  cwd: string,
  onStderr: (text: string) => void,
) {
  const { url, headers, command = "", args, env } = server;
  if (url) {
    const http = await import("@modelcontextprotocol/sdk/client/streamableHttp.js");
    return new http.StreamableHTTPClientTransport(new URL(url), {
      requestInit: { headers },
      fetch: fetchService,
    });
  }
  const { StdioClientTransport } = await import("@modelcontextprotocol/sdk/client/stdio.js");
  const transport = new StdioClientTransport({ command, args, env, cwd, stderr: "pipe" });
  transport.stderr?.on("data", (chunk) => onStderr(String(chunk)));
  return transport;
}

export async function listAll(client: Client): Promise<Listed[]> {
  if (!client.getServerCapabilities()?.tools) return [];
  const { ListToolsResultSchema } = await import("@modelcontextprotocol/sdk/types.js");
  const tools: Listed[] = [];
  let cursor: string | undefined;
  do {
    // `client.listTools` would lose every tool over one output schema that it cannot compile.
    const request = { method: "tools/list", params: { cursor } } as const;
    const page = await client.request(request, ListToolsResultSchema, { timeout: CONNECT_MS });
    tools.push(...page.tools);
    cursor = page.nextCursor;
  } while (cursor);
  return tools;
}

/** `client.callTool` would throw, after the work was done, at a result that misses its schema. */
export async function callTool(client: Client, ...[params, options]: Parameters<SendCall>) {
  const { CallToolResultSchema } = await import("@modelcontextprotocol/sdk/types.js");
  return client.request({ method: "tools/call", params }, CallToolResultSchema, options);
}

/** 0 unless the transport failed. A server's own error code may look like a status, too. */
export async function httpStatusOf(error: unknown): Promise<number> {
  const http = await import("@modelcontextprotocol/sdk/client/streamableHttp.js");
  return error instanceof http.StreamableHTTPError ? (error.code ?? 0) : 0;
}

export function unavailable(name: string, cause: unknown): NotPerformedError {
  const problem = `The MCP server ${name} did not answer (${messageOf(cause)}).`;
  return new NotPerformedError("mcp_unavailable", problem, {
    fix: `Check tools.mcp.${name} in rapport.yaml.`,
    retryable: true,
    cause,
  });
}
