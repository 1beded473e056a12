import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

export interface ServerRequest {
  /** Such as `/v1/chat/completions`. */
  path: string;
  headers: IncomingHttpHeaders;
  // biome-ignore lint/suspicious/noExplicitAny: tests reach into whatever JSON was sent.
  body: any;
}

export interface Completion {
  /** A list is streamed piece by piece. A promise in it holds the rest back until it resolves. */
  text?: string | (string | Promise<void>)[];
  reasoning?: string;
  toolCalls?: { name: string; arguments: string }[];
  finish?: string;
  /** `null` for a server that does not count. */
  usage?: { prompt_tokens: number; completion_tokens: number } | null;
  /** Stops before the finish reason: `end` ends the body, `reset` drops the connection. */
  cut?: "end" | "reset";
}

/** Sent as it is, or as JSON if it is neither text nor bytes. */
export interface RawReply {
  status: number;
  headers?: Record<string, string>;
  body?: unknown;
}

export type Reply = string | Completion | RawReply;
export type Responder = (request: ServerRequest) => Reply | Promise<Reply>;

export interface ModelServer {
  /** Ends in `/v1`. */
  url: string;
  requests: ServerRequest[];
  close(): Promise<void>;
}

/** A reply that never comes. */
export const hang = (): Promise<never> => new Promise(() => {});

export function refusal(status: number, message: string, headers = {}): RawReply {
  return { status, headers, body: { error: { message } } };
}

/** Speaks the OpenAI protocol on loopback. A list answers in order, and its last entry repeats. */
export async function startModelServer(
  script: Responder | (Reply | Responder)[],
): Promise<ModelServer> {
  const steps = Array.isArray(script) ? script : [script];
  const requests: ServerRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const body = incoming.method === "POST" ? await json(incoming).catch(() => ({})) : {};
    const request = { path: incoming.url ?? "", headers: incoming.headers, body };
    const step = steps[Math.min(requests.length, steps.length - 1)] ?? "";
    requests.push(request);
    await send(typeof step === "function" ? await step(request) : step, request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

async function send(reply: Reply, request: ServerRequest, response: ServerResponse): Promise<void> {
  if (typeof reply === "string") return send({ text: reply }, request, response);
  if ("status" in reply) return sendRaw(reply, response);
  if (request.body.stream) return stream(reply, response);
  sendRaw({ status: 200, body: wholeAnswer(reply) }, response);
}

function sendRaw({ status, headers, body = "" }: RawReply, response: ServerResponse): void {
  const plain = typeof body === "string" || body instanceof Uint8Array;
  response.writeHead(status, { ...(!plain && { "content-type": "application/json" }), ...headers });
  response.end(plain ? body : JSON.stringify(body));
}

export function wholeAnswer(reply: Completion) {
  const { finish_reason, tool_calls, usage } = endingOf(reply);
  const content = [reply.text]
    .flat()
    .filter((piece) => typeof piece === "string")
    .join("");
  const message = { role: "assistant", content, reasoning_content: reply.reasoning, tool_calls };
  return { choices: [{ index: 0, message, finish_reason }], usage };
}

async function stream(reply: Completion, response: ServerResponse): Promise<void> {
  const { finish_reason, tool_calls, usage } = endingOf(reply);
  const write = (chunk: object) =>
    new Promise((written) => response.write(`data: ${JSON.stringify(chunk)}\n\n`, written));
  const delta = (fields: object) => write({ choices: [{ index: 0, delta: fields }] });

  response.writeHead(200, { "content-type": "text/event-stream" });
  await delta({ role: "assistant", reasoning_content: reply.reasoning });
  const pieces = typeof reply.text === "string" ? reply.text.match(/.{1,12}/gsu) : reply.text;
  for (const piece of pieces ?? []) {
    await (typeof piece === "string" ? delta({ content: piece }) : piece);
  }
  if (reply.cut === "reset") response.destroy();
  if (reply.cut === "end") response.end();
  if (reply.cut) return;

  if (tool_calls) await delta({ tool_calls });
  await write({ choices: [{ index: 0, delta: {}, finish_reason }], usage });
  response.end("data: [DONE]\n\n");
}

function endingOf({
  toolCalls,
  finish,
  usage = { prompt_tokens: 100, completion_tokens: 20 },
}: Completion) {
  const tool_calls = toolCalls?.map((call, index) => ({
    index,
    id: `call_${index}`,
    type: "function",
    function: call,
  }));
  return { tool_calls, finish_reason: finish ?? (toolCalls ? "tool_calls" : "stop"), usage };
}
