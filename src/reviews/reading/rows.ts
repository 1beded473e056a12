import { type DateOrder, parseDay, possibleDays, type TableRow } from "../../files/index.js";
import type { ReviewText, Sides } from "../types.js";
import { type Cell, onScaleOfFive, readStars } from "./cells.js";
import type { Column } from "./columns.js";
import { showsReply } from "./reply.js";

export const ROW_PROBLEMS = [
  "bad_rating",
  "off_scale",
  "bad_date",
  "ambiguous_date",
  "empty",
  "too_long",
  "bad_row",
] as const;

/** What a notice or an error says, for a client that words it in another language. */
export interface RowProblem {
  code: (typeof ROW_PROBLEMS)[number];
  /** The cell that could not be read, if it was one. */
  cell: string;
}

/** A review as a file has it. */
export interface Written extends ReviewText {
  given: number | null;
  author: string | null;
  date: string | null;
  scope: string | null;
  customer: string | null;
  email: string | null;
  /** The platform's own id for it, which stays the same in a later export. */
  platformId: string | null;
  /** It was posted where anyone can read it, and the answer. */
  posted: boolean;
  replied: boolean;
  /** Cells that could not be read. The review is kept without them. */
  notices: string[];
  unread: RowProblem[];
  /** The cells before any option was applied, by which a later import knows the row again. */
  raw: { points: number | null; isScaleKnown: boolean; days: string[]; hasReplyCell: boolean };
}

/** How to read a file's cells. With no scale, five is assumed. */
export interface Conventions {
  scale: number | undefined;
  dates: DateOrder | undefined;
}

type Row = TableRow<Column>;

const TAKEOUT_NAME = /locations\/([^/]+)\/reviews\/.+$/;
/** A shorter id is probably a row number, which the next export gives to another review. */
const SHORTEST_ID = 9;
const SHOWN_OF_CELL = 40;

/** Google puts its translation before the original, or after it. */
function withoutTranslation(comment: string): string {
  const [own = "", translated] = comment.split("(Translated by Google)");
  return (translated?.split("(Original)")[1] ?? (own.trim() || translated) ?? "").trim();
}

function textOf({ values }: Row): Pick<ReviewText, "text" | "sides"> {
  const { title = "", liked = "", disliked = "" } = values;
  const body = withoutTranslation(values.text ?? "");
  const repeatsBody = body.startsWith(title.replace(/(?:\.{3}|…)$/, ""));
  let text = [repeatsBody ? "" : title, body].filter(Boolean).join("\n\n");
  const sides: Sides = {};
  for (const [side, words] of [["liked", liked] as const, ["disliked", disliked] as const]) {
    if (!words) continue;
    if (text) text += "\n\n";
    sides[side] = { start: text.length, end: text.length + words.length };
    text += words;
  }
  return liked || disliked ? { text, sides } : { text };
}

export function writtenIn(row: Row, file: Conventions): Written {
  const { values, cells } = row;
  const notices: string[] = [];
  const unread: RowProblem[] = [];
  const { stars = "", date = "" } = values;
  const raw = rawCellsOf(row, file);
  const kept = <Value>(read: Cell<Value>, { code, cell }: RowProblem): Value | null => {
    if ("value" in read) return read.value;
    notices.push(read.error);
    unread.push({ code, cell: cell.slice(0, SHOWN_OF_CELL) });
    return null;
  };
  const [takeoutId, location] = TAKEOUT_NAME.exec(cells.name ?? "") ?? [];
  const id = takeoutId ?? values.id ?? "";
  const isStoreReview = "attributes.rating" in cells;
  return {
    ...textOf(row),
    given: kept(onScaleOfFive(stars, file.scale ?? 5), {
      code: raw.points ? "off_scale" : "bad_rating",
      cell: stars,
    }),
    date: kept(parseDay(date, file.dates), {
      code: raw.days.length > 1 ? "ambiguous_date" : "bad_date",
      cell: date,
    }),
    author: (values.author !== cells.name || !takeoutId ? values.author : null) || null,
    scope: values.scope || location || null,
    customer: values.customer || null,
    email: values.email || null,
    platformId: id.length >= SHORTEST_ID ? id : null,
    posted: values.reply !== undefined || takeoutId !== undefined || isStoreReview,
    replied: showsReply(values.reply ?? ""),
    notices,
    unread,
    raw,
  };
}

function rawCellsOf({ values }: Row, file: Conventions): Written["raw"] {
  const stars = readStars(values.stars ?? "");
  return {
    points: ("value" in stars && stars.value?.points) || null,
    isScaleKnown: file.scale !== undefined,
    days: values.date ? possibleDays(values.date) : [],
    hasReplyCell: Boolean(values.reply),
  };
}

/** Spam that the platform has marked, and the line under a table that sums it up. */
export function whyNoReview({ total, values }: Row): "spam" | "total" | undefined {
  const isSum = total && !/[\s:：].*\p{L}/u.test(values.text?.replace(/^grand /i, "") ?? "");
  if (values.curated === "spam") return "spam";
  return isSum ? "total" : undefined;
}
