import { Hono } from "hono";
import { expect, onTestFinished, test, vi } from "vitest";
import { silentLogger } from "../runtime.js";
import { Streams } from "./stream.js";

async function open(frames: number) {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const state = { made: 0, allowed: true, released: false };
  const streams = new Streams(silentLogger);
  const rules = {
    admit: () => () => {
      state.released = true;
    },
    isStillAllowed: async () => state.allowed,
  };
  async function* source(signal: AbortSignal) {
    while (state.made < frames) yield { id: ++state.made, data: "x" };
    await new Promise((resolve) => signal.addEventListener("abort", resolve));
  }
  const { body } = await new Hono()
    .get("/", (http) => streams.open(http, rules, source))
    .request("/");
  const reader = (body as ReadableStream<Uint8Array>).getReader();
  const read = async () => Buffer.from((await reader.read()).value ?? []).toString();
  return { state, streams, reader, read };
}

test("a client that stops reading has nothing pile up for it", async () => {
  const { state, streams, reader, read } = await open(10_000);
  await read();
  await vi.advanceTimersByTimeAsync(120_000);
  expect(state.made).toBe(1);
  expect([await read(), await read()]).toEqual(["id: 1\ndata: x\n\n", "id: 2\ndata: x\n\n"]);
  await reader.cancel();
  expect([streams.count, state.released]).toEqual([0, true]);
});

test("a quiet stream is kept alive until its key is revoked", async () => {
  const { state, reader, read } = await open(0);
  await read();
  await vi.advanceTimersByTimeAsync(15_000);
  expect(await read()).toBe(": keep-alive\n\n");
  state.allowed = false;
  await vi.advanceTimersByTimeAsync(15_000);
  expect((await reader.read()).done).toBe(true);
});
