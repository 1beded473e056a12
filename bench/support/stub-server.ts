// An OpenAI-protocol model on loopback. It runs in a process of its own, and prints its port.
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Mood } from "./stub.js";

const REPLY = "Yes, we can help with that. The front desk has the details.";
const USAGE = { prompt_tokens: 100, completion_tokens: 14, total_tokens: 114 };
const DIMENSIONS = 384;
const delayMs = Number(process.argv[2] ?? 0);
const calls = { chat: 0, embeddings: 0 };
let mood: Mood = "answers";

interface Body {
  input?: string | string[];
  stream?: boolean;
  response_format?: unknown;
}

/** Texts that share words get near vectors. */
function embed(text: string): number[] {
  const vector = new Array<number>(DIMENSIONS).fill(0);
  for (const word of text.toLowerCase().match(/\p{Script=Han}|\w+/gu) ?? [text]) {
    const slot = [...word].reduce(
      (hash, letter) => (hash * 31 + letter.charCodeAt(0)) % DIMENSIONS,
      7,
    );
    vector[slot] = (vector[slot] ?? 0) + 1;
  }
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}

function send(response: ServerResponse, body: object): void {
  response.setHeader("content-type", "application/json").end(JSON.stringify(body));
}

async function chat(body: Body, response: ServerResponse): Promise<void> {
  const head = { id: `stub-${++calls.chat}`, created: 1, model: "stub", usage: USAGE };
  const message = { role: "assistant", content: body.response_format ? '{"facts":[]}' : REPLY };
  if (mood === "hangs") return;
  if (mood === "limits") {
    response.statusCode = 429;
    return send(response.setHeader("retry-after", "5"), { error: { message: "Slow down." } });
  }
  if (delayMs > 0) await sleep(delayMs);
  if (!body.stream) {
    return send(response, { ...head, choices: [{ index: 0, message, finish_reason: "stop" }] });
  }
  const chunk = { ...head, choices: [{ index: 0, delta: message, finish_reason: "stop" }] };
  response.setHeader("content-type", "text/event-stream");
  response.end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`);
}

const server = createServer(async (request, response) => {
  if (request.method === "GET") return send(response, calls);
  const body = (await json(request).catch(() => ({}))) as Body;
  if (!request.url?.endsWith("/embeddings")) return chat(body, response);
  calls.embeddings++;
  const data = [body.input ?? []].flat().map((text, index) => ({ index, embedding: embed(text) }));
  send(response, { data, usage: USAGE });
});
server.keepAliveTimeout = 600_000;
server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }, () => {
  console.log(String((server.address() as AddressInfo).port));
});
process.on("message", (next: Mood) => {
  mood = next;
});
process.on("disconnect", () => process.exit());
