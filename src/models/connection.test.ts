import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { hang, refusal } from "../../testing/model-server.js";
import {
  openTestChat,
  openTestModels,
  question,
  screen,
  testServer,
} from "../../testing/model-service.js";
import { ServiceError } from "../errors.js";
import { createRuntime } from "../runtime.js";
import { createBudget } from "./budget.js";

function clock() {
  const time = { now: Date.UTC(2027, 0, 1) };
  return { time, runtime: createRuntime({ now: () => time.now, random: () => 0 }) };
}

describe("retries", () => {
  test("a passing failure is tried as often as the setting allows", async () => {
    const { chat, requests } = await openTestChat([refusal(503, "busy")], { retries: 1 });
    await expect(chat.generate(question)).rejects.toMatchObject({
      code: "model_unavailable",
      retryable: true,
    });
    expect(requests).toHaveLength(2);
  });

  test.each([
    [refusal(401, "bad key"), "model_key_refused"],
    [refusal(404, "no such model"), "model_not_found"],
    [refusal(400, "Model Not Exist"), "model_not_found"],
    [refusal(429, "insufficient_quota"), "model_no_credit"],
    [refusal(400, "maximum context length is 4096"), "model_too_long"],
    [refusal(400, "Range of input length should be [1, 30720]"), "model_too_long"],
    [refusal(400, "data_inspection_failed"), "model_declined"],
    [{ text: "No.", finish: "content_filter" }, "model_declined"],
  ])("%j is %s, and is not repeated", async (reply, code) => {
    const { chat, requests } = await openTestChat([reply]);
    const error = await chat.generate(question).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ServiceError);
    expect(error).toMatchObject({ code, retryable: false });
    expect(requests).toHaveLength(1);
  });

  test.each([
    ["insufficient_quota: You exceeded your current quota.", "model_rate_limited"],
    ["insufficient_quota: Free allocated quota exceeded.", "model_no_credit"],
  ])("Qwen's 429 %j is %s", async (message, code) => {
    const settings = { provider: "qwen", retries: 0 };
    const env = { DASHSCOPE_API_KEY: "q" };
    const { chat } = await openTestChat([refusal(429, message)], settings, { env });
    await expect(chat.generate(question)).rejects.toMatchObject({ code });
  });

  test("a short Retry-After is waited out", async () => {
    const opensAt = { ms: Infinity };
    const { chat } = await openTestChat(
      () => {
        opensAt.ms = Math.min(opensAt.ms, Date.now() + 380);
        return Date.now() < opensAt.ms
          ? refusal(429, "slow", { "retry-after-ms": "400" })
          : "Seven.";
      },
      { retries: 1 },
    );
    expect((await chat.generate(question)).text).toBe("Seven.");
  });

  test.each(["60", "Fri, 01 Jan 2027 00:01:00 GMT"])(
    "Retry-After: %s keeps all calls away until then",
    async (wait) => {
      const { time, runtime } = clock();
      const limited = refusal(429, "slow down", { "retry-after": wait });
      const { chat, requests } = await openTestChat([limited, "Seven."], {}, { runtime });
      await expect(chat.generate(question)).rejects.toMatchObject({ code: "model_rate_limited" });
      time.now += 30_000;
      await expect(chat.generate(question)).rejects.toMatchObject({ code: "model_rate_limited" });
      expect(requests).toHaveLength(1);
      time.now += 30_000;
      expect((await chat.generate(question)).text).toBe("Seven.");
    },
  );
});

describe("a model that hangs", () => {
  test("is waited for once, shown as failed, and used again when it is back", async () => {
    const { time, runtime } = clock();
    let up = false;
    const { chat, models } = await openTestChat(
      () => (up ? "Seven." : hang()),
      { timeoutSeconds: 1 },
      { runtime },
    );
    await expect(chat.generate(question)).rejects.toThrow(/raise models.chat.timeoutSeconds/);
    await expect(chat.generate(question)).rejects.toMatchObject({ code: "model_timeout" });
    expect((await models.usage.totals()).requests).toBe(1);
    expect(models.status()[0]).toMatchObject({ role: "chat", state: "failed" });

    up = true;
    time.now += 5000;
    const [probe, other] = await Promise.allSettled([
      chat.generate(question),
      chat.generate(question),
    ]);
    expect([probe.status, other.status]).toEqual(["fulfilled", "rejected"]);
    expect(models.status()[0]).toEqual({ role: "chat", model: "stub", state: "ready" });
  });
});

describe("the fallback", () => {
  test("takes over a broken stream, and both requests are paid for", async () => {
    const spare = await testServer(["At seven."]);
    const fallback = { ...spare.at, model: "spare" };
    const { chat } = await openTestChat([{ text: "At ei", cut: "end" }], { retries: 0, fallback });
    const { seen, ...callbacks } = screen();
    const result = await chat.generate({ ...question, ...callbacks });
    expect(result).toMatchObject({
      text: "At seven.",
      model: "spare",
      usage: { inputTokens: 105 },
    });
    expect(seen.shown).toBe("At seven.");
  });

  test("answers when the first server is not running", async () => {
    const [gone, spare] = [await testServer([]), await testServer(["At seven."])];
    await gone.close();
    const { models } = await openTestModels({
      chat: { ...gone.at, retries: 0, fallback: spare.at },
    });
    expect((await models.chat()?.generate(question))?.text).toBe("At seven.");
    expect(models.status()[0]?.problem).toMatch(/cannot be reached\. Start the server/);
  });
});

describe("what is not the model's fault", () => {
  test("a cancelled call ends with the caller's reason", async () => {
    const controller = new AbortController();
    const reason = new Error("a newer message");
    const { chat, models } = await openTestChat(() => {
      controller.abort(reason);
      return hang();
    });
    await expect(chat.generate({ ...question, signal: controller.signal })).rejects.toBe(reason);
    expect(models.status()[0]?.state).toBe("waiting");
    expect(await models.usage.totals()).toMatchObject({ requests: 1, failures: 0 });
  });

  test("an error in onText ends the call as it is", async () => {
    const { chat, requests } = await openTestChat(["At seven, in the garden room."]);
    const mine = new Error("a forbidden word");
    const onText = () => {
      throw mine;
    };
    await expect(chat.generate({ ...question, onText, onReset() {} })).rejects.toBe(mine);
    expect(requests).toHaveLength(1);
  });

  test("a spent budget stops the retries", async () => {
    const { chat, requests } = await openTestChat([""]);
    const meter = createBudget({ tokens: 100 }, clock());
    await expect(chat.generate({ ...question, meter })).rejects.toMatchObject({
      code: "budget_spent",
    });
    expect(requests).toHaveLength(1);
  });
});

describe("keys and words", () => {
  test.each([
    [{}, /Set DEEPSEEK_API_KEY/],
    [{ DEEPSEEK_API_KEY: "sk-１２３" }, /Copy the key into DEEPSEEK_API_KEY again/],
  ])("with %j nothing is sent", async (env, advice) => {
    const { chat, requests } = await openTestChat(["Hi."], { provider: "deepseek" }, { env });
    await expect(chat.generate(question)).rejects.toThrow(advice);
    expect(requests).toEqual([]);
  });

  test("another service is never sent OpenAI's key", async () => {
    const { chat, requests } = await openTestChat(["Hi."], {}, { env: { OPENAI_API_KEY: "sk-1" } });
    await chat.generate(question);
    expect(requests[0]?.headers.authorization).toBeUndefined();
  });

  test("an error holds nothing that the server echoed", async () => {
    const { chat } = await openTestChat(({ body }) => refusal(422, JSON.stringify(body)));
    const error = await chat.generate(question).catch((thrown) => thrown);
    expect(error.code).toBe("model_rejected");
    expect(inspect(error) + JSON.stringify(error)).not.toContain("breakfast");
  });
});
