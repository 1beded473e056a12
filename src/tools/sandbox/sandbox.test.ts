import { expect, it } from "vitest";
import { openTestToolbox } from "../../../testing/tools.js";
import { runJavascriptTool } from "./sandbox.js";

async function run(code: string, seconds = 20) {
  const { use } = await openTestToolbox();
  return use(runJavascriptTool(seconds), { code });
}

it.each([
  ['console.log("合计", { n: 2n }); [1, 2].map((n) => n * 2)', '合计 {"n":"2"}\n[2,4]'],
  ["const total = 6 * 7; return Promise.resolve(total)", "42"],
  [
    "[typeof process, typeof require, typeof fetch, typeof std].join()",
    "undefined,undefined,undefined,undefined",
  ],
])("runs %s", async (code, text) => {
  expect(await run(code)).toMatchObject({ ok: true, text });
});

it.each([
  ["total + 1", "script_error", /ReferenceError.*total/],
  ['import("node:fs")', "script_error", /import/],
  ["const f = () => f() + 1; f()", "script_error", /stack/],
  ["const all = []; for (;;) all.push(new Uint8Array(1e6))", "script_out_of_memory", /64 MB/],
])("explains why %s failed", async (source, code, words) => {
  expect(await run(source)).toMatchObject({ error: { code }, text: expect.stringMatching(words) });
});

it("stops endless code, even code that catches the interruption", async () => {
  const result = await run("for (;;) try { for (;;); } catch {}", 0.1);
  expect(result.error?.code).toBe("script_too_slow");
});
