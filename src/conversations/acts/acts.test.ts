import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { actCases } from "../../../testing/act-cases.js";
import { readActs } from "./index.js";

describe("from terms alone", () => actCases(() => undefined));

test("an embedder that the fit did not use is not asked", async () => {
  const embed = () => expect.unreachable();
  const acts = await readActs({ text: "转人工", asked: "nothing" }, { id: "other", embed });
  expect(acts).toMatchObject({ sure: new Set(["wants_person"]), by: "terms" });
});

test("a yes with a condition in the middle of a very long message is not plain", async () => {
  const text = `${"yes ".repeat(5000)}but only half ${"yes ".repeat(5000)}`;
  expect((await readActs({ text, asked: "confirmation" }, undefined)).plainYes).toBe(false);
});

test("whatever the text, the acts agree with each other", async () => {
  const piece = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.constantFrom("yes ", "no ", "but ", "cancel ", "好的", "不", "取消", "，", "?", "20"),
  );
  const text = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(""));
  const asked = fc.constantFrom("nothing", "offer", "confirmation", "value", "choice");
  const agree = fc.asyncProperty(fc.record({ text, asked, question: text }), async (message) => {
    const { sure, unsure, plainYes } = await readActs(message, undefined);
    expect([...sure].filter((act) => unsure.has(act))).toEqual([]);
    expect(sure.has("yes") && (sure.has("no") || sure.has("yes_but"))).toBe(false);
    expect(plainYes && !sure.has("yes")).toBe(false);
  });
  await fc.assert(agree, { seed: 7, numRuns: 300 });
});
