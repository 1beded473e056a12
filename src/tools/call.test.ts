import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { manualClock } from "../../testing/store.js";
import { openTestToolbox, resultOf } from "../../testing/tools.js";
import { defineTool } from "./define.js";
import { readResultTool } from "./results.js";

const place = { run: "run", name: "here" };

function toolOf(overrides = {}) {
  const run = vi.fn(async ({ order }) => `refunded ${order}`);
  const tool = defineTool({
    name: "refund",
    manual: { purpose: "Refunds an order.", example: { order: "A1" }, errors: [] },
    schema: z.strictObject({ order: z.string(), note: z.string().optional() }),
    risk: "write",
    run,
    ...overrides,
  });
  return { tool, run };
}

describe("arguments", () => {
  it("are checked before anyone is asked, and the error names the parameter", async () => {
    const { call, runs } = await openTestToolbox();
    const { tool, run } = toolOf();
    const result = resultOf(await call(tool, { order: 7, force: true }));
    expect(result.error?.code).toBe("invalid_arguments");
    expect(result.text).toMatch(/order: .*string.*force.*Example: \{"order":"A1"\}/);
    expect(run).not.toHaveBeenCalled();
    expect(await runs.approvals.list()).toEqual([]);
  });

  it("may be null where they are optional", async () => {
    const { use } = await openTestToolbox();
    expect((await use(toolOf().tool, { order: "A1", note: null })).text).toBe("refunded A1");
  });
});

describe("a call with an effect", () => {
  it("waits for a person, then happens once however often it is replayed", async () => {
    const { call, runs } = await openTestToolbox();
    const { tool, run } = toolOf();
    const attempt = () => call(tool, { order: "A1" }, { place });
    const waiting = await attempt();
    const [approval] = await runs.approvals.list();
    expect(waiting).toEqual({ status: "waiting", wait: { kind: "approval", id: approval.id } });
    expect(approval).toMatchObject({ action: "refund", args: { order: "A1" } });
    expect(run).not.toHaveBeenCalled();

    await runs.approvals.decide(approval.id, { approve: true, by: "ann" });
    expect(resultOf(await attempt()).text).toBe("refunded A1");
    expect(resultOf(await attempt()).text).toBe("refunded A1");
    expect(run).toHaveBeenCalledOnce();
    expect((await call(tool, { order: "A1" })).status).toBe("waiting");
  });

  it("cannot spend an approval on other arguments", async () => {
    const { call, runs } = await openTestToolbox();
    const { tool, run } = toolOf();
    await call(tool, { order: "A1" }, { place });
    const [approval] = await runs.approvals.list();
    await runs.approvals.decide(approval.id, { approve: true, by: "ann" });
    expect((await call(tool, { order: "B2" }, { place })).status).toBe("waiting");
    expect(run).not.toHaveBeenCalled();
  });

  it("stays refused when it is asked for again elsewhere in the run", async () => {
    const { call, runs } = await openTestToolbox();
    const { tool, run } = toolOf();
    await call(tool, { order: "A1" });
    const [approval] = await runs.approvals.list();
    await runs.approvals.decide(approval.id, { approve: false, by: "ann", note: "too late" });
    const result = resultOf(await call(tool, { order: "A1" }));
    expect(result).toMatchObject({ error: { code: "refused" } });
    expect(result.text).toContain("too late");
    expect(run).not.toHaveBeenCalled();
  });

  it("has an unknown outcome when it runs out of time, and is not made again", async () => {
    const { call } = await openTestToolbox();
    const run = vi.fn(() => new Promise(() => {}));
    const { tool } = toolOf({ run, timeoutMs: 5, needsApproval: false });
    for (const _ of [1, 2]) {
      const outcome = await call(tool, { order: "A1" });
      expect(outcome).toMatchObject({ wait: { kind: "unknown_outcome" } });
    }
    expect(run).toHaveBeenCalledOnce();
  });
});

describe("limits", () => {
  it("end a read that ignores its signal", async () => {
    const { use } = await openTestToolbox();
    const { tool } = toolOf({ risk: "read", timeoutMs: 5, run: () => new Promise(() => {}) });
    expect((await use(tool, { order: "A1" })).error).toEqual({ code: "timeout", retryable: true });
  });

  it("refuse calls past the rate until the minute has passed", async () => {
    const runtime = manualClock();
    const { use } = await openTestToolbox({ runtime });
    const { tool } = toolOf({ rate: 2 });
    const code = async () => (await use(tool, { order: "A1" })).error?.code;
    expect([await code(), await code(), await code()]).toEqual([
      undefined,
      undefined,
      "rate_limited",
    ]);
    runtime.advance(60_000);
    expect(await code()).toBeUndefined();
  });
});

describe("a long result", () => {
  const whole = Array.from({ length: 600 }, (_, n) => `第${n}行 costs $${n}.`).join("\n");
  const long = toolOf({ risk: "read", run: async () => whole }).tool;

  it("is given as a digest, and can be read to its end or searched", async () => {
    const { use, runs } = await openTestToolbox();
    const reader = readResultTool(runs.steps);
    let { text, handle } = await use(long, { order: "A1" });
    let read = "";
    for (;;) {
      expect(text.length).toBeLessThan(3000);
      const [, part, next] = /^(.*)\n\[.*read_result (\{.*\})\]$/s.exec(text) ?? [];
      read += part ?? text;
      if (!next) break;
      ({ text } = await use(reader, JSON.parse(next)));
    }
    expect(read).toBe(whole);
    expect((await use(reader, { handle, find: "第599行" })).text).toContain("costs $599.");
  });

  it("cannot be read from another run", async () => {
    const { use, runs } = await openTestToolbox();
    const { handle } = await use(long, { order: "A1" });
    const elsewhere = { place: { run: "other", name: "x" } };
    const result = await use(readResultTool(runs.steps), { handle }, elsewhere);
    expect(result.error?.code).toBe("unknown_handle");
  });
});
