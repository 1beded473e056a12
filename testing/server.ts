import { onTestFinished } from "vitest";
import type { Role } from "../src/access/index.js";
import type { ChatModel } from "../src/models/types.js";
import { startServer } from "../src/server/index.js";
import { openTestApp, type TestApp, type TestAppOptions } from "./app.js";
import { openDesk } from "./desk.js";

export type TestServer = Awaited<ReturnType<typeof serve>>;

export const SEND = "POST /api/v1/agents/default/messages";
export const CRISIS = "I want to kill myself";

/** A real server on a free loopback port. `pages` is a folder with console/ and widget.js. */
export async function openTestServer(options: TestAppOptions & { pages?: string } = {}) {
  return serve(await openTestApp(options), options.pages);
}

/** The small desk of desk.ts, served. `settings` is added to its rapport.yaml. */
export async function serveDesk(settings: object = {}, chat?: ChatModel, options?: TestAppOptions) {
  const yaml = JSON.stringify({ region: "US", ...settings });
  return serve(
    await openDesk(chat, { ...options, files: { "rapport.yaml": yaml, ...options?.files } }),
  );
}

async function serve(app: TestApp, pages?: string) {
  const { url, close } = await startServer(app, { port: 0, pages });
  onTestFinished(close);

  function client(headers: Record<string, string> = {}) {
    /** `endpoint` is like "GET /healthz". A string or bytes are sent as they are, all else as JSON. */
    async function send(endpoint: string, body?: unknown, more: Record<string, string> = {}) {
      const [method, path] = endpoint.split(" ");
      const isRaw = typeof body === "string" || body instanceof Uint8Array;
      const response = await fetch(url + path, {
        method,
        headers: { ...headers, ...more },
        body: isRaw ? (body as string) : JSON.stringify(body),
      });
      const text = await response.text();
      const isJson = response.headers.get("content-type")?.includes("json");
      return {
        status: response.status,
        headers: response.headers,
        text,
        body: isJson ? JSON.parse(text) : undefined,
      };
    }

    /** Yields each event's data, until the loop is left. */
    async function follow(path: string, more: Record<string, string> = {}) {
      const response = await fetch(url + path, {
        headers: { ...headers, accept: "text/event-stream", ...more },
      });
      if (!response.ok) throw new Error(await response.text());
      return eventsIn(response);
    }
    return Object.assign(send, { follow, headers });
  }

  return {
    app,
    url,
    close,
    client,
    /** A client with a new key. A customer's key speaks for `u1` unless told otherwise. */
    async as(role: Role, customer = role === "customer" ? "u1" : undefined) {
      const { key } = await app.access.keys.create({ role, customer });
      return Object.assign(client({ authorization: `Bearer ${key}` }), { key });
    },
    /** The link that a first run prints. */
    async signInLink() {
      const admin = await app.access.people.firstAdmin();
      if (!admin) throw new Error("An admin has a password already.");
      return (await app.access.sessions.link(admin.id, url)).url;
    },
  };
}

async function* eventsIn(response: Response) {
  let unread = "";
  for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const frames = (unread + text).split("\n\n");
    unread = frames.pop() ?? "";
    for (const frame of frames) {
      const data = /^data: (.*)$/m.exec(frame)?.[1];
      if (data) yield JSON.parse(data);
    }
  }
}
