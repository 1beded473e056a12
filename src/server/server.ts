import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { App } from "../app.js";
import { InputError, messageOf } from "../errors.js";
import { BUILT_PAGES } from "./pages.js";
import { createRouter } from "./router.js";
import { Streams } from "./stream.js";

/** Longer than a proxy's, so that it never sends on a connection that we are closing. */
const IDLE_CONNECTION_MS = 75_000;
const LAST_RESPONSES_MS = 3000;
const CONNECTIONS_WAITING = 4096;

export interface ServerOptions {
  /** Default: loopback. */
  host?: string;
  /** 0 takes any free one. */
  port: number;
  /** Where the console and the widget were built. Default: the package's own. */
  pages?: string;
}

export interface RunningServer {
  url: string;
  /** Takes no more requests, and lets turns under way finish or requeues them. Close the app after. */
  close(): Promise<void>;
}

export async function startServer(app: App, options: ServerOptions): Promise<RunningServer> {
  const { host = "127.0.0.1", port, pages = BUILT_PAGES } = options;
  const streams = new Streams(app.runtime.log);
  const router = createRouter(app, streams, pages);
  const listener = getRequestListener(router.fetch, { overrideGlobalObjects: false });
  const server = createServer({ keepAliveTimeout: IDLE_CONNECTION_MS }, listener);
  server.listen({ host, port, backlog: CONNECTIONS_WAITING });
  await once(server, "listening").catch((cause) => {
    throw new InputError(
      "cannot_listen",
      `Cannot listen on ${host}:${port}: ${messageOf(cause)}.`,
      {
        fix: "Choose another --port or --host.",
        cause,
      },
    );
  });
  let closing: Promise<void> | undefined;
  return {
    url: urlOf(server.address() as AddressInfo),
    close() {
      closing ??= shutDown(app, server, streams);
      return closing;
    },
  };
}

async function shutDown(app: App, server: Server, streams: Streams): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  await app.conversations.delivery.stop();
  streams.closeAll();
  const deadline = setTimeout(() => server.closeAllConnections(), LAST_RESPONSES_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}

function urlOf({ address, family, port }: AddressInfo): string {
  if (address === "0.0.0.0" || address === "::") return `http://127.0.0.1:${port}`;
  return `http://${family === "IPv6" ? `[${address}]` : address}:${port}`;
}
