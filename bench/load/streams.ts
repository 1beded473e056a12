// Many open streams and a slow model; then, with the streams still open, a large document.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { inLanes, percentile, rounded, tally, timed } from "../support/figures.js";
import { question, stubChat } from "../support/hotel.js";
import {
  localModelsLoaded,
  MESSAGES_PATH,
  prepareSite,
  type Server,
  serve,
} from "../support/serve.js";
import { startStub } from "../support/stub.js";

const MODEL_MS = 2000;
const WATCHED_AFTER_UPLOAD_MS = 10_000;
const PROBE_EVERY_MS = 20;

const { values } = parseArgs({
  options: {
    streams: { type: "string", default: "1000" },
    megabytes: { type: "string", default: "10" },
  },
});

/** Resolves once the stream is open, with the way to ask a question and read on to its reply. */
async function openStream(server: Server, number: number): Promise<() => Promise<void>> {
  const customer = `c${number}`;
  const { id } = await server.json<{ id: string }>("/api/v1/agents/default/conversations", {
    customer,
  });
  const { ok, body } = await server.fetch(`/api/v1/conversations/${id}/events`, {
    headers: { accept: "text/event-stream" },
    signal: AbortSignal.timeout(600_000),
  });
  if (!ok || !body) throw new Error("A stream was refused.");
  const frames = body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());
  return async () => {
    await server.json(MESSAGES_PATH, { customer, ...question(number), wait: false });
    for await (const { data } of frames.values({ preventCancel: true })) {
      const { type, role } = JSON.parse(data);
      if (type === "message" && role === "agent") return;
    }
    throw new Error("A stream ended before its reply.");
  };
}

function largeDocument(bytes: number): Buffer<ArrayBuffer> {
  const section = (number: number): string =>
    `## Room ${number}\n\n${`Room ${number} is on floor ${number % 40} and sleeps ${1 + (number % 4)}. 客房${number}可以看到花园，早餐另计。`.repeat(8)}\n\n`;
  const count = Math.ceil(bytes / Buffer.byteLength(section(1000)));
  return Buffer.from(Array.from({ length: count }, (_, number) => section(number)).join(""));
}

async function healthWhile(server: Server, work: Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  const done = work.then(() => true);
  do times.push(await timed(() => server.json("/healthz")));
  while (!(await Promise.race([done, sleep(PROBE_EVERY_MS)])));
  return times;
}

/** Searches afterwards, since the first search takes the new passages into the index. */
async function index(server: Server, body: Buffer<ArrayBuffer>): Promise<void> {
  const response = await server.fetch("/api/v1/knowledge/documents?name=rooms.md", {
    method: "POST",
    body,
  });
  if (!response.ok) throw new Error(await response.text());
  await server.json("/api/v1/knowledge/search?q=garden");
  await sleep(WATCHED_AFTER_UPLOAD_MS);
}

/** Linux only. */
function peakMegabytes({ pid }: Server): number {
  const kilobytes = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
  return Math.round(Number(kilobytes) / 1024);
}

const stub = await startStub(MODEL_MS);
const server = await serve(await prepareSite({ models: { chat: stubChat(stub.url) } }));
await localModelsLoaded(server);
const idle = peakMegabytes(server);
const streams = await inLanes(Number(values.streams), 16, (number) => openStream(server, number));
const results = await Promise.allSettled(streams.map((ask) => timed(ask)));
const times = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
const errors = results.flatMap((result) =>
  result.status === "rejected" ? String(result.reason) : [],
);
console.table({
  replies: times.length,
  errors: tally(errors) || 0,
  "model calls": (await stub.calls()).chat,
  "reply p50, s": rounded(percentile(times, 0.5) / 1000),
  "the last reply, s": rounded(percentile(times, 1) / 1000),
  "peak memory before, MB": idle,
  "peak memory, MB": peakMegabytes(server),
});

const health = await healthWhile(
  server,
  index(server, largeDocument(Number(values.megabytes) * 1e6)),
);
console.table({
  ...(await server.json<object>("/api/v1/knowledge")),
  "/healthz probes": health.length,
  "p50, ms": rounded(percentile(health, 0.5)),
  "p99, ms": rounded(percentile(health, 0.99)),
  "the longest, ms": rounded(percentile(health, 1)),
  "peak memory, MB": peakMegabytes(server),
});
if (errors.length > 0) process.exitCode = 1;
await server.end();
stub.stop();
