import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import type { SearchHit } from "../src/evidence/index.js";

export interface Received {
  method: string;
  /** With its query, as it was sent. */
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

export interface Site {
  url: string;
  /** With its port, as `allowPrivate` takes it. */
  host: string;
  requests: Received[];
  close(): Promise<void>;
}

/** Text is served as HTML, a number as a bare status, and an object as JSON. */
type Reply = string | number | object;

/** A server on loopback until the test ends. A handler that returns nothing answers by itself. */
export async function startSite(
  handle: (request: Received, response: ServerResponse) => Reply | undefined,
): Promise<Site> {
  const requests: Received[] = [];
  const server = createServer(async (incoming, response) => {
    const { method = "", url: path = "", headers } = incoming;
    const request = { method, path, headers, body: await text(incoming) };
    requests.push(request);
    const reply = handle(request, response);
    if (reply !== undefined) send(reply, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  async function close(): Promise<void> {
    server.closeAllConnections();
    await new Promise((resolve) => server.close(resolve));
  }
  onTestFinished(close);
  return { url: `http://${host}`, host, requests, close };
}

function send(reply: Reply, response: ServerResponse): void {
  if (typeof reply === "number") {
    response.writeHead(reply).end();
  } else if (typeof reply === "string") {
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(reply);
  } else {
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(reply));
  }
}

/** Speaks as SearXNG does. A number is an HTTP status, for an outage. */
export function startSearxng(search: (query: string) => SearchHit[] | number): Promise<Site> {
  return startSite(({ path }) => {
    const hits = search(new URLSearchParams(path.split("?")[1]).get("q") ?? "");
    if (typeof hits === "number") return hits;
    const results = hits.map(({ snippet, ...hit }) => ({ ...hit, content: snippet }));
    return { results, unresponsive_engines: [] };
  });
}
