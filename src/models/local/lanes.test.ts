import { expect, test } from "vitest";
import { Lanes } from "./lanes.js";

test("a message goes ahead of reranking, and both ahead of indexing that is under way", async () => {
  const lanes = new Lanes();
  const done = [];
  const note = async (name) => done.push(name);
  await Promise.all([
    lanes.inTurn("bulk", ["chunk 1", "chunk 2"], note),
    lanes.inTurn("rerank", ["passage"], note),
    lanes.inTurn("interactive", ["message"], note),
  ]);
  expect(done).toEqual(["chunk 1", "message", "passage", "chunk 2"]);
});

test("a step that fails stops nothing else", async () => {
  const lanes = new Lanes();
  const failing = lanes.run("bulk", () => Promise.reject(new Error("broken")));
  const next = lanes.run("bulk", async () => "fine");
  await expect(failing).rejects.toThrow("broken");
  expect(await next).toBe("fine");
});
