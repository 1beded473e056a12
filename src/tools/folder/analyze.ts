import { z } from "zod";
import { InputError, TooLargeError } from "../../errors.js";
import { readTable } from "../../files/index.js";
import { defineTool } from "../define.js";
import { runScript } from "../sandbox/sandbox.js";
import type { Tool } from "../types.js";
import { confine, pathSchema } from "./confine.js";
import { readText } from "./read-text.js";

const TABLE = /\.(?:csv|tsv|xlsx)$/i;
const MOST_CHARACTERS = 20_000_000;
const LIMITS = { seconds: 20, megabytes: 512 };

/** Apart from `run_javascript`, so that granting arithmetic does not grant the folder. */
export function analyzeFilesTool(folder: string): Tool {
  return defineTool({
    name: "analyze_files",
    manual: {
      purpose:
        "Runs JavaScript over whole files of the team's folder, to sum, count, join or compare them exactly. files[path] is a list of rows for a CSV, TSV or Excel file, each an object of strings by column name, and the text of any other file.",
      example: {
        paths: ["sales.csv"],
        code: 'files["sales.csv"].reduce((sum, row) => sum + Number(row.total), 0)',
      },
      errors: ["script_error: mend the code. Log a few rows to see how the cells are written."],
    },
    schema: z.strictObject({
      paths: z.array(pathSchema).min(1).max(50),
      code: z.string().min(1).max(200_000).describe("Its logs and last value are the result."),
    }),
    risk: "read",
    timeoutMs: 120_000,
    rate: 60,
    async run({ paths, code }, { signal }) {
      const loaded: Loaded[] = [];
      let size = 0;
      const count = (text: string): void => {
        size += text.length;
        if (size > MOST_CHARACTERS) throw tooLarge();
      };
      for (const path of paths) loaded.push(await load(folder, path, count));
      const files = JSON.stringify(
        Object.fromEntries(loaded.map((one) => [one.path, one.content])),
      );
      const output = await runScript({ code, files, ...LIMITS }, signal);
      return [...loaded.flatMap(({ note }) => note ?? []), output].join("\n");
    },
  });
}

interface Loaded {
  path: string;
  content: string | Record<string, string>[];
  /** What the model must know of a table before it trusts a sum. */
  note?: string;
}

async function load(folder: string, path: string, count: (text: string) => void): Promise<Loaded> {
  if (!TABLE.test(path)) {
    const content = await readText(folder, path);
    count(content);
    return { path, content };
  }
  const rows: Record<string, string>[] = [];
  const totals: number[] = [];
  const file = await confine(folder, path);
  for await (const row of readTable<never>(file, { columns: {}, required: [] })) {
    if (row.error) throw new InputError("bad_row", `${path}, line ${row.line}: ${row.error}`);
    if (row.total) totals.push(rows.length);
    rows.push(row.sheet === undefined ? row.cells : { _sheet: row.sheet, ...row.cells });
    count(JSON.stringify(row.cells));
  }
  const columns = Object.keys(rows[0] ?? {}).join(", ");
  const warning =
    totals.length > 0 ? ` The rows at index ${totals.join(", ")} look like totals.` : "";
  return { path, content: rows, note: `[${path}: ${rows.length} rows of ${columns}.${warning}]` };
}

function tooLarge(): TooLargeError {
  return new TooLargeError("file_too_large", "The files hold over 20 million characters.", {
    fix: "Take fewer at a time, or import them into a database under tools.databases.",
  });
}
