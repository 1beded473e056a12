import { type RawBuilder, sql } from "kysely";
import type { DocumentRow } from "./tables.js";

/** Who is asking, about what, and on which day. */
export interface Audience {
  staff: boolean;
  /** As documents spell them. Left out, every scope. */
  scopes?: string[];
  /** YYYY-MM-DD. */
  today: string;
}

export function isVisible(
  document: Omit<Listed, "slots">,
  { staff, scopes, today }: Audience,
): boolean {
  return (
    (staff || !document.staff_only) &&
    (!scopes || !document.scope || scopes.includes(document.scope)) &&
    (document.valid_from ?? today) <= today &&
    (document.valid_until ?? today) >= today
  );
}

/** The same test, for a query that joins `knowledge_documents`. */
export function visibleInSql({ staff, scopes, today }: Audience): RawBuilder<boolean> {
  return sql`staff_only <= ${Number(staff)}
    and ${scopes ? sql`(scope is null or scope = any(${scopes}::text[]))` : sql`true`}
    and coalesce(valid_from, ${today}) <= ${today}
    and coalesce(valid_until, ${today}) >= ${today}`;
}

let last = { key: "", day: "" };

/** Remembered for the minute: working it out takes longer than searching a small collection. */
export function dayIn(timeZone: string, now: number): string {
  const key = `${timeZone} ${Math.floor(now / 60_000)}`;
  // Swedish dates are written YYYY-MM-DD.
  if (last.key !== key)
    last = { key, day: new Date(now).toLocaleDateString("sv-SE", { timeZone }) };
  return last.day;
}

export interface Listed
  extends Pick<
    DocumentRow,
    "id" | "origin" | "title" | "scope" | "valid_from" | "valid_until" | "staff_only" | "version"
  > {
  slots: number[];
}
