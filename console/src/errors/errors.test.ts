import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ERRORS, explainFailure } from "./explain.js";

/** Errors from here go to the command line, a program or a model, and never to a page. */
const NOT_FOR_PAGES =
  /^src\/(cli|evals|tools|store\/maintenance|workspace\/(folder|templates)|campaigns\/export\/save|memory\/import|access\/visitors|server\/(server|pages|reach|routes\/openai))\b/;

const THROWN = /(?:new \w+Error|super)\(\s*"([a-z_]+)",/g;

test("every error code that can reach a page has words in both languages", () => {
  const thrown = readdirSync("src", { recursive: true, encoding: "utf8" })
    .map((path) => `src/${path}`)
    .filter((path) => /(?<!\.test)\.ts$/.test(path) && !NOT_FOR_PAGES.test(path))
    .flatMap((path) => [...readFileSync(path, "utf8").matchAll(THROWN)])
    .filter(([call]) => !call.startsWith("new ModelError"))
    .map(([, code]) => code);
  expect(thrown).toContain("last_admin");
  const missing = [...new Set(thrown)].filter((code) => !(code in ERRORS));
  expect(missing, "Add these to a file in console/src/errors/").toEqual([]);
});

test("the words name no flag, command, JSON or code, and the Chinese is Chinese", () => {
  for (const code of Object.keys(ERRORS)) {
    const failure = {
      code,
      message: "Pass --force.",
      values: { seconds: 5, least: 10, headings: "text" },
    };
    const [en, zh] = [explainFailure(failure, "en").text, explainFailure(failure, "zh").text];
    expect(en + zh, code).not.toMatch(/--\w|[`{}]|\w_\w|undefined/);
    expect(zh, code).toMatch(/\p{Script=Han}/u);
    expect(zh, code).not.toMatch(/[a-z]+ [a-z]+/);
  }
});

test("a code that this console does not know keeps the server's message as its detail", () => {
  expect(explainFailure({ code: "brand_new", message: "No." }, "zh")).toEqual({
    text: "操作没有成功。",
    detail: "No.",
  });
});
