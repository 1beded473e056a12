import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { defineTool } from "../define.js";
import type { Tool } from "../types.js";
import { analyzeFilesTool } from "./analyze.js";
import { changeOf, writeSchema } from "./changes.js";
import { pathSchema, realFolder } from "./confine.js";
import { readText } from "./read-text.js";
import { writeKeepingVersion } from "./write.js";

const MOST_LISTED = 2000;

export function fileTools(folder: string): Tool[] {
  const list = defineTool({
    name: "list_files",
    manual: { purpose: "Lists the files in the team's folder.", example: {}, errors: [] },
    schema: z.strictObject({}),
    risk: "read",
    async run() {
      const paths: string[] = [];
      for await (const path of filesUnder(await realFolder(folder))) {
        if (paths.length === MOST_LISTED) return `${paths.join("\n")}\n[There are more.]`;
        paths.push(path);
      }
      return paths.join("\n") || "The folder is empty.";
    },
  });

  const read = defineTool({
    name: "read_file",
    manual: {
      purpose: "Reads a text, PDF, Word or Excel file in the team's folder.",
      example: { path: "notes/plan.md" },
      errors: ["If the file is not found, use list_files."],
    },
    schema: z.strictObject({ path: pathSchema }),
    risk: "read",
    timeoutMs: 120_000,
    run: ({ path }) => readText(folder, path),
  });

  const write = defineTool({
    name: "write_file",
    manual: {
      purpose: "Writes a whole text file in the team's folder, once a person has approved it.",
      example: { path: "notes/plan.md", text: "# Plan" },
      errors: ["not_written: the disk did not take it, and nothing changed. The error says why."],
    },
    schema: writeSchema,
    risk: "write",
    async run({ path, text }) {
      const { diff } = await changeOf(folder, { path, text });
      const kept = await writeKeepingVersion(folder, path, text);
      if (!kept) return `Wrote ${path}.`;
      return { text: `Wrote ${path}. What it held before is in ${kept}.`, data: { diff } };
    },
  });

  return [list, read, analyzeFilesTool(folder), write];
}

/** Unlike `walkFolder`, it follows no link. */
async function* filesUnder(root: string, prefix = ""): AsyncGenerator<string> {
  const entries = await readdir(join(root, prefix), { withFileTypes: true });
  for (const entry of entries.sort((a, b) => a.name.localeCompare(b.name))) {
    if (entry.name.startsWith(".")) continue;
    if (entry.isFile()) yield prefix + entry.name;
    if (entry.isDirectory()) yield* filesUnder(root, `${prefix}${entry.name}/`);
  }
}
