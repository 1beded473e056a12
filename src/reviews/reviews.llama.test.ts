import { expect, test } from "vitest";
import { openTestApp } from "../../testing/app.js";
import { startLlama } from "../../testing/llama.js";

test("whatever a weak model writes, the result is sound and says where it came from", async () => {
  const llama = await startLlama();
  try {
    const files = { "rapport.yaml": JSON.stringify({ models: llama.models }) };
    const { reviews } = await openTestApp({ files });
    for (const text of [
      "The flight was good, but the meal was awful.",
      "We loved the pool.",
      "The room was noisy.",
    ]) {
      const { analysis, message, notices, concern } = await reviews.answer({
        text,
        picture: false,
      });
      console.info(analysis?.source, analysis?.notices, message, notices);

      expect(analysis?.segments.length).toBeGreaterThanOrEqual(1);
      for (const segment of analysis?.segments ?? []) {
        expect(text.slice(segment.start, segment.end)).toBe(segment.text);
      }
      const fellBack = analysis?.notices.some((notice) => notice.startsWith("Read locally"));
      expect(fellBack).toBe(analysis?.source === "local");
      // A weak model may see harm anywhere, which costs a person's glance.
      if (concern) continue;
      expect(message?.problems).toEqual([]);
      expect(notices.join().includes("template")).toBe(message?.source === "template");
    }
  } finally {
    await llama.stop();
  }
}, 900_000);
