import { posix } from "node:path";
import { Script } from "node:vm";
import { z } from "zod";
import { messageOf } from "../../errors.js";
import { defineTool, type Tool } from "../../tools/index.js";
import { listed } from "../engine/brief.js";
import type { Files } from "../files.js";

export const CHECK_SITE = "check_site";

interface Defect {
  problem: string;
  /** The step that wrote the file. */
  step?: string;
}

export function checkSiteTool(files: Files): Tool {
  return defineTool({
    name: CHECK_SITE,
    manual: {
      purpose: "Checks the shared site for broken links, syntax errors and missing titles.",
      example: {},
      errors: [],
    },
    schema: z.strictObject({}),
    risk: "read",
    async run(_, { place }) {
      const problems = (await siteDefects(files, place.run)).map(({ problem }) => problem);
      return listed(problems, "These go back for repair already:") || "No defects were found.";
    },
  });
}

export async function siteDefects(files: Files, task: string): Promise<Defect[]> {
  const all = await files.list(task);
  const paths = all.map(({ path }) => path);
  const defects: Defect[] = paths.includes("index.html")
    ? []
    : [{ problem: "There is no index.html." }];
  for (const { path, step } of all) {
    const text = Buffer.from((await files.read(task, path)).bytes).toString();
    const problems = path.endsWith(".html")
      ? await pageProblems(path, text, paths)
      : syntaxProblems(path, text);
    defects.push(...problems.map((problem) => ({ step, problem: `${path}: ${problem}` })));
  }
  return defects;
}

async function pageProblems(path: string, html: string, paths: string[]): Promise<string[]> {
  const { document } = (await import("linkedom")).parseHTML(html);
  const all = (selector: string) => [...document.querySelectorAll(selector)];
  const missing = all("[href], [src]")
    .map((element) => element.getAttribute("href") ?? element.getAttribute("src") ?? "")
    .map((target) => target.replace(/[?#].*/, "").replace(/\/$/, "/index.html"))
    .filter((target) => target && !/^([a-z][a-z\d+.-]*:|\/\/)/i.test(target))
    .filter((target) => !paths.includes(posix.resolve("/", posix.dirname(path), target).slice(1)));
  return [
    ...(all("title").some(({ textContent }) => textContent?.trim()) ? [] : ["It has no title."]),
    ...(all("img:not([alt])").length > 0 ? ["An image has no alt text."] : []),
    ...[...new Set(missing)].map((target) => `It refers to ${target}, which does not exist.`),
    ...all("script:not([type])").flatMap(({ textContent }) =>
      syntaxProblems(".js", textContent ?? ""),
    ),
  ];
}

function syntaxProblems(path: string, text: string): string[] {
  try {
    if (path.endsWith(".json")) JSON.parse(text);
    // Compiled, and never run.
    if (path.endsWith(".js")) new Script(text);
    return [];
  } catch (error) {
    return [`Syntax error: ${messageOf(error)}.`];
  }
}
