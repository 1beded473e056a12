import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";

export interface ModelHub {
  url: string;
  /** Each GET so far, as the file's name and the byte that it was asked from. */
  gets: [name: string, from: number][];
  /** Breaks the connection after this many bytes of an answer. */
  cutAfter?: number;
  /** Answers every request with this status. */
  status?: number;
  ignoresRanges?: boolean;
}

/** A mirror on loopback that serves `files` for every model. It closes when the test ends. */
export async function startModelHub(files: Record<string, Buffer>): Promise<ModelHub> {
  const hub: ModelHub = { url: "", gets: [] };
  const server = createServer((request, response) => {
    const name = request.url?.replace(/^.*?\/resolve\/[^/]+\//, "") ?? "";
    const file = files[name];
    if (hub.status || !file) return response.writeHead(hub.status ?? 404).end();
    const etag = `"${createHash("sha256").update(file).digest("hex")}"`;
    if (request.method === "HEAD") return response.writeHead(200, { etag }).end();

    const from = hub.ignoresRanges ? 0 : Number(/\d+/.exec(request.headers.range ?? "")?.[0] ?? 0);
    hub.gets.push([name, from]);
    return send(response, file, from, hub.cutAfter);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  hub.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return hub;
}

function send(response: ServerResponse, file: Buffer, from: number, cutAfter = file.length): void {
  const body = file.subarray(from);
  const found = from > 0 ? 206 : 200;
  response.writeHead(body.length > 0 ? found : 416, { "content-length": body.length });
  if (body.length <= cutAfter) response.end(body);
  else response.write(body.subarray(0, cutAfter), () => response.socket?.end());
}
