import { resolve } from "node:path";
import { z } from "zod";
import { defineTool } from "../define.js";
import type { Tool } from "../types.js";
import { queryPostgres } from "./postgres.js";
import { MOST_ROWS } from "./rows.js";
import { queryInProcess } from "./sqlite-process.js";
import type { Cell, Rows } from "./types.js";

const POSTGRES = /^postgres(?:ql)?:\/\//;

/** `databases` holds at least one. */
export function sqlTools(databases: Record<string, string>, dir: string, seconds = 30): Tool[] {
  const names = Object.keys(databases);
  const [first = ""] = names;
  const database = names.length > 1 ? z.enum(names) : z.enum(names).default(first);
  const which = names.length > 1 ? { database: first } : {};
  const timeoutMs = (seconds + 30) * 1000;
  const isPostgres = (name: string) => POSTGRES.test(databases[name] ?? "");
  const dialects = names.map((name) => `${name} (${isPostgres(name) ? "PostgreSQL" : "SQLite"})`);

  function ask(name: string, sql: string | undefined, signal: AbortSignal): Promise<Rows> {
    const source = databases[name] ?? "";
    return isPostgres(name)
      ? queryPostgres({ source, sql, seconds }, signal)
      : queryInProcess({ source: resolve(dir, source), sql, seconds }, signal);
  }

  const schema = defineTool({
    name: "sql_schema",
    manual: { purpose: "Lists a database's tables and columns.", example: which, errors: [] },
    schema: z.strictObject({ database }),
    risk: "read",
    timeoutMs,
    rate: 60,
    async run(args, { signal }) {
      const { rows, notes } = await ask(args.database, undefined, signal);
      return [...rows.flat(), ...notes].join("\n") || "It has no tables.";
    },
  });

  const query = defineTool({
    name: "sql_query",
    manual: {
      purpose: `Runs one SELECT on ${dialects.join(" or ")}.`,
      example: { ...which, sql: "SELECT count(*) FROM orders" },
      errors: [
        "sql_error: check the names with sql_schema.",
        "sql_read_only: nothing can be changed.",
      ],
    },
    schema: z.strictObject({ database, sql: z.string().min(1).max(20_000) }),
    risk: "read",
    timeoutMs,
    rate: 60,
    async run(args, { signal }) {
      const found = await ask(args.database, args.sql, signal);
      return { text: tableOf(found), data: { columns: found.columns, rows: found.rows } };
    },
  });

  return [schema, query];
}

/** Warnings come first, so that the digest of a long result has them. */
function tableOf({ columns, rows, more, notes }: Rows): string {
  const cut = more ? [`Only the first ${MOST_ROWS} rows are here. Aggregate or filter.`] : [];
  const lines = [columns, ...rows].map((row) => row.map(shown).join(" | "));
  return [...notes, ...cut, ...lines, ...(rows.length === 0 ? ["(no rows)"] : [])].join("\n");
}

function shown(cell: Cell): string {
  if (cell === null) return "NULL";
  return /[|\n]/.test(String(cell)) ? JSON.stringify(cell) : String(cell);
}
