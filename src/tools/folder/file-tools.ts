import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { pageTextOf } from "../../evidence/index.js";
import { decodeText, readDocument, readFileBytes } from "../../files/index.js";
import { defineTool } from "../define.js";
import type { Tool } from "../types.js";
import { confine, isPlainPath, realFolder } from "./confine.js";
import { writeKeepingVersion } from "./write.js";

const MOST_LISTED = 2000;
const NOT_PLAIN_TEXT = /\.(?:pdf|docx|pptx|xlsx)$/i;

const pathSchema = z
  .string()
  .max(500)
  .refine(isPlainPath, "should be a path inside the folder, with no .. and no hidden name");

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
    async run({ path }) {
      const bytes = await readFileBytes(await confine(folder, path));
      if (NOT_PLAIN_TEXT.test(path)) return pageTextOf(path, await readDocument(bytes, path)).text;
      return (await decodeText(bytes, { name: path })).text;
    },
  });

  const write = defineTool({
    name: "write_file",
    manual: {
      purpose: "Writes a whole text file in the team's folder, once a person has approved it.",
      example: { path: "notes/plan.md", text: "# Plan" },
      errors: ["not_written: nothing changed. Use another path."],
    },
    schema: z.strictObject({ path: pathSchema, text: z.string().max(1_000_000) }),
    risk: "write",
    async run({ path, text }) {
      const kept = await writeKeepingVersion(folder, path, text);
      return kept ? `Wrote ${path}. What it held before is in ${kept}.` : `Wrote ${path}.`;
    },
  });

  return [list, read, write];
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
