import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type { Tool as Listed } from "@modelcontextprotocol/sdk/types.js";
import { NEVER_CONNECTED } from "../http/failures.js";
import type { McpServerSettings } from "../settings.js";
import type { Tool } from "../types.js";
import { callTool, connect, httpStatusOf, listAll, unavailable } from "./client.js";
import { mcpTool, type SendCall } from "./mcp-tool.js";

export const MCP_SEPARATOR = "__";
/** The protocol answers a forgotten session with 404, and many servers with 400. */
const SESSION_LOST = [400, 404];

export interface McpServers {
  toolsOf(server: string): Promise<Tool[]>;
  close(): Promise<void>;
}

interface Session {
  /** The settings that it was opened with. */
  settings: string;
  client: Promise<Client>;
  calls: Set<Promise<unknown>>;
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
    await closeClient(session);
  }

  /** Lets the calls that are under way end first, as closing would leave their outcomes unknown. */
  function retire(name: string, session: Session): void {
    if (sessions.get(name) !== session) return;
    sessions.delete(name);
    void Promise.allSettled(session.calls).then(() => closeClient(session));
  }

  function sessionOf(name: string, server: McpServerSettings): Session {
    const settings = JSON.stringify(server);
    const open = sessions.get(name);
    if (open?.settings === settings) return open;
    if (open) retire(name, open);
    const onEnd = () => void end(name, session);
    const client = connect(name, server, deps.dir, onEnd);
    const session: Session = { settings, client, calls: new Set() };
    session.client.catch(onEnd);
    sessions.set(name, session);
    return session;
  }

  async function listAnew(name: string, server: McpServerSettings): Promise<Listed[]> {
    const session = sessionOf(name, server);
    const client = await session.client;
    return listAll(client).catch(async () => {
      // An HTTP server that restarted has forgotten the session, and says so only when asked.
      retire(name, session);
      return listAll(await sessionOf(name, server).client).catch((error) => {
        throw unavailable(name, error);
      });
    });
  }

  function sender(name: string, server: McpServerSettings, mayReconnect = true): SendCall {
    return async (params, options) => {
      const session = sessionOf(name, server);
      const call = session.client.then((client) => callTool(client, params, options));
      session.calls.add(call);
      try {
        return await call.finally(() => session.calls.delete(call));
      } catch (error) {
        const status = await httpStatusOf(error);
        if (mayReconnect && SESSION_LOST.includes(status)) {
          retire(name, session);
          return sender(name, server, false)(params, options);
        }
        const wasTurnedAway = status >= 400 && status < 500;
        const { cause } = error as { cause?: { code?: string } };
        const neverLeft = NEVER_CONNECTED.test(cause?.code ?? "");
        throw wasTurnedAway || neverLeft ? unavailable(name, error) : error;
      }
    };
  }

  return {
    async toolsOf(name) {
      const server = deps.settings()[name];
      if (!server) return [];
      const send = sender(name, server);
      const listed = await listAnew(name, server);
      // A tool that runs only as one of the protocol's background tasks cannot simply be called.
      return listed
        .filter((tool) => tool.execution?.taskSupport !== "required")
        .map((tool) => mcpTool(name + MCP_SEPARATOR + tool.name, tool, server, send));
    },
    async close() {
      await Promise.all([...sessions.keys()].map((name) => end(name)));
    },
  };
}

async function closeClient({ client }: Session): Promise<void> {
  await client.then((connected) => connected.close()).catch(() => undefined);
}
