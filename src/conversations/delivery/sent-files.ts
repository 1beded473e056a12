import type { Attachment } from "../../attachments/index.js";
import { DAY_MS } from "../../durations.js";
import type { Place } from "../../runs/index.js";
import type { Customer } from "../../store/types.js";
import type { Situation } from "../context.js";
import { openEvent } from "../log/log.js";
import type { EventRow } from "../log/tables.js";
import type { Parts } from "../parts.js";

/** Each picture is paid for again in every turn that shows it. */
const SHOWN = { photos: 4, withinMessages: 10 };

/** The customer's files, as a turn may know them. `rows` are the last messages, oldest first. */
export function sentFilesOf(
  { attachments, store, runs, runtime }: Parts,
  customer: Customer,
  conversation: string,
  rows: EventRow[],
): Situation["files"] {
  const recentPhotos = rows
    .slice(-SHOWN.withinMessages)
    .filter(({ role, withheld }) => role === "customer" && !withheld)
    .flatMap((row) => openEvent(customer, row).files ?? [])
    .filter(({ kind }) => kind === "photo")
    .slice(-SHOWN.photos);

  // Counted from the request and not from now, so the files still stand when staff approve it.
  async function behind({ run, messageIds = [] }: Place): Promise<Attachment[]> {
    const asked = store.db.selectFrom("events").select("at").where("id", "in", messageIds);
    const times = messageIds.length > 0 ? await asked.execute() : [];
    const approvals = await runs.approvals.list({ run });
    const begunAt = Math.min(
      runtime.now(),
      ...times.map(({ at }) => at),
      ...approvals.map(({ createdAt }) => createdAt),
    );
    return attachments.sentSince(customer, conversation, begunAt - DAY_MS);
  }
  return { recentPhotos, behind };
}
