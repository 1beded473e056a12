import { type Expression, expressionBuilder, type SqlBool, sql } from "kysely";
import { z } from "zod";
import { HOUR_MS } from "../../durations.js";
import type { Store, Tables } from "../../store/types.js";
import { type Day, dayIn, parseDay } from "../../text/index.js";
import { type FigureFilters, matchesFigure } from "../insights/filters.js";
import { DESK_REASONS, HANDOFF_REASONS } from "../types.js";
import { PRIORITIES, RANK, rankOf } from "./priorities.js";
import { queue } from "./queue.js";
import { normalTag } from "./tags.js";

/** Every time zone's offset is a multiple of it. */
const QUARTER_HOUR_MS = HOUR_MS / 4;

const name = z.string().min(1).max(200);

export const filtersSchema = z
  .object({
    channel: name.describe("A messaging channel's name, or `web` for the widget and the API"),
    agent: name,
    tag: name,
    assignee: name.describe("A person's id"),
    team: name,
    priority: z.enum(PRIORITIES),
    reason: z.enum([...DESK_REASONS, "any"]).describe("Why it came to staff. `any` is any handoff"),
    from: z.iso.date().describe("The first day on which it may have begun"),
    until: z.iso.date().describe("The last such day, in the workspace's time zone"),
  })
  .partial();

type OwnFilters = z.infer<typeof filtersSchema>;
export type Filters = OwnFilters & FigureFilters;
type FilterValues = { [Name in keyof OwnFilters]-?: NonNullable<OwnFilters[Name]> };
type Condition = Expression<SqlBool>;

interface FilterContext {
  store: Store;
  timeZone: string;
}

const eb = expressionBuilder<Tables, "conversations">();

const rowsOf = <Table extends "triage" | "conversation_tags" | "handoffs">(table: Table) =>
  eb.selectFrom(table);

/** Each reads only `conversations` and subqueries of its own, so it fits any view. */
const CONDITIONS: {
  [Name in keyof FilterValues]: (value: FilterValues[Name], context: FilterContext) => Condition;
} = {
  channel: (channel) =>
    channel === "web"
      ? eb("conversations.channel", "is", null).or("conversations.channel", "=", channel)
      : eb("conversations.channel", "=", channel),
  agent: (agent) => eb("conversations.agent", "=", agent),
  tag: (tag, { store }) =>
    isAmong(
      store,
      rowsOf("conversation_tags").select("conversation_id").where("tag", "=", normalTag(tag)),
    ),
  assignee: (id, { store }) =>
    isAmong(store, rowsOf("triage").select("conversation_id").where("assignee_id", "=", id)),
  team: (team, { store }) =>
    isAmong(store, rowsOf("triage").select("conversation_id").where("team", "=", team)),
  priority: (priority, { store }) =>
    isAmong(store, queue(store.db).select("conversations.id").where(RANK, "=", rankOf(priority))),
  reason: (reason, { store }) => {
    const handoffs = rowsOf("handoffs").select("conversation_id");
    return isAmong(
      store,
      handoffs.where("reason", "in", reason === "any" ? HANDOFF_REASONS : [reason]),
    );
  },
  from: (date, { timeZone }) =>
    eb("conversations.created_at", ">=", startOf(parseDay(date), timeZone)),
  until: (date, { timeZone }) =>
    eb("conversations.created_at", "<", startOf(parseDay(date) + 1, timeZone)),
};

export function matchesFilters(filters: Filters, context: FilterContext): Condition {
  const conditionOf = <Name extends keyof FilterValues>(filter: Name): Condition[] => {
    const value = (filters as Partial<FilterValues>)[filter];
    return value === undefined ? [] : [CONDITIONS[filter](value, context)];
  };
  const names = Object.keys(CONDITIONS) as (keyof FilterValues)[];
  return eb.and([...names.flatMap(conditionOf), matchesFigure(eb, filters)]);
}

/**
 * SQLite has no statistics here, and would look up and sort every one of `ids`, however many. The
 * plus makes it walk the view's own index, and stop when the page is full.
 */
function isAmong({ dialect }: Store, ids: Expression<unknown>): Condition {
  const id = dialect === "sqlite" ? sql`+conversations.id` : sql`conversations.id`;
  return sql`${id} in ${ids}`;
}

function startOf(day: Day, timeZone: string): number {
  // No zone is more than 14 hours ahead of UTC, or 12 behind.
  const midnight = day * 24 * HOUR_MS;
  let at = midnight - 14 * HOUR_MS;
  while (at < midnight + 12 * HOUR_MS && dayIn(timeZone, at) < day) at += QUARTER_HOUR_MS;
  return at;
}
