import type { ErrorReport } from "../errors.js";
import { describeMarks } from "./attributes.js";
import type { Settled } from "./marks/settle.js";
import type { Source } from "./source.js";
import type { IndexReport } from "./types.js";

const NAMED_IDS = 5;

export const heldBackNotice = (reason: string): string =>
  `${reason}, so it is held back as staff-only.`;

export function noteMarks(
  { name }: Source,
  { kept, heldBack }: Settled,
  { notices }: IndexReport,
): void {
  const marks = describeMarks(kept);
  const fix = "Lift a mark with `rapport knowledge mark`, or under Marks in the console.";
  const notice = `${name} keeps the marks that it had before: ${marks}. ${fix}`;
  if (marks && !notices.includes(notice)) notices.push(notice);
  if (heldBack) notices.push(`${heldBackNotice(heldBack)} ${fix}`);
}

export function failureOfTaken(
  { name }: Source,
  taken: string[],
  other?: ErrorReport,
): ErrorReport {
  const more = taken.length > NAMED_IDS ? `, and ${taken.length - NAMED_IDS} more` : "";
  const ids = taken.slice(0, NAMED_IDS).join(", ") + more;
  const fix = "Give each an id of its own, or remove the other.";
  const message = `${name}: other documents have these ids: ${ids}. ${fix} ${other?.message ?? ""}`;
  return { code: "id_taken", message: message.trim() };
}
