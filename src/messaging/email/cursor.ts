import type { FetchMessageObject, ImapFlow, SearchObject } from "imapflow";
import { DAY_MS } from "../../durations.js";
import { imapFailure, type OpenFolder } from "./imap.js";
import { digest } from "./threads.js";

/** How far a folder has been read. */
export interface Cursor {
  /** The folder's UIDVALIDITY. When it changes, the server has numbered its mail anew. */
  validity: string;
  lastUid: number;
  lastArrival: number;
  /** Mail from before the first connection: all that arrived before `time`, and these. */
  old: { time: number; fingerprints: string[] };
  /** After a renumbering, mail up to this UID is read again if it arrived from `time` on. */
  rescan?: { toUid: number; time: number };
}

/** How long servers keep trying to deliver a mail. */
const LONGEST_JOURNEY_MS = 5 * DAY_MS;
const IDS_REMEMBERED_MS = 7 * DAY_MS;

export const SUMMARY = { envelope: true, internalDate: true, size: true };

export async function resume(folder: OpenFolder, stored: string | undefined, now: number) {
  if (stored === undefined) return firstCursor(folder, now);
  const cursor: Cursor = JSON.parse(stored);
  const validity = String(folder.mailbox.uidValidity);
  if (validity === cursor.validity) return cursor;
  // What is read twice is dropped by its id, for as long as that is remembered.
  const overlap = Math.min(cursor.lastArrival - DAY_MS, cursor.rescan?.time ?? Infinity);
  const time = Math.max(overlap, Math.min(now - IDS_REMEMBERED_MS, cursor.lastArrival + 1));
  return { ...cursor, validity, lastUid: 0, rescan: { toUid: await highestUid(folder), time } };
}

export function advance(cursor: Cursor, uid: number, arrival = 0): Cursor {
  const rescan = cursor.rescan && uid < cursor.rescan.toUid ? cursor.rescan : undefined;
  return { ...cursor, lastUid: uid, lastArrival: Math.max(cursor.lastArrival, arrival), rescan };
}

export async function unreadUids(client: ImapFlow, { lastUid, rescan }: Cursor) {
  const uids = await search(client, {
    uid: `${lastUid + 1}:*`,
    ...(rescan && { or: [{ since: dayBefore(rescan.time) }, { uid: `${rescan.toUid + 1}:*` }] }),
  });
  // The range `n:*` holds the last mail even where its UID is below n.
  return uids.filter((uid) => uid > lastUid).sort((a, b) => a - b);
}

/** An old mail gets a new UID when it is moved back into the folder, or renumbered. */
export function isOld(mail: FetchMessageObject, { old, rescan }: Cursor): boolean {
  if (arrivalOf(mail) < old.time || old.fingerprints.includes(fingerprintOf(mail))) return true;
  if (!rescan || mail.uid > rescan.toUid) return false;
  if (arrivalOf(mail) < rescan.time) return true;
  // A restored folder may give every mail the time of the restore.
  const written = new Date(mail.envelope?.date ?? Number.NaN).getTime();
  return written + LONGEST_JOURNEY_MS < rescan.time;
}

export function arrivalOf({ internalDate }: FetchMessageObject): number {
  return new Date(internalDate ?? Number.NaN).getTime() || Date.now();
}

/** The line is drawn at the newest mail, by the server's clock, which may differ from ours. */
async function firstCursor(folder: OpenFolder, now: number): Promise<Cursor> {
  const { client, mailbox } = folder;
  const lastUid = await highestUid(folder);
  const yesterday = now - DAY_MS;
  const uids = (await search(client, { since: dayBefore(yesterday) })).filter(
    (uid) => uid <= lastUid,
  );
  const recent = uids.length > 0 ? await client.fetchAll(uids, SUMMARY, { uid: true }) : [];
  const newest = recent.reduce((time, mail) => Math.max(time, arrivalOf(mail)), yesterday);
  const time = Math.min(newest, now);
  const fingerprints = recent.filter((mail) => arrivalOf(mail) >= time).map(fingerprintOf);
  const validity = String(mailbox.uidValidity);
  return { validity, lastUid, lastArrival: time, old: { time, fingerprints } };
}

/** Some servers do not say UIDNEXT. */
async function highestUid({ client, mailbox }: OpenFolder): Promise<number> {
  if (mailbox.uidNext) return mailbox.uidNext - 1;
  return mailbox.exists > 0 ? Math.max(0, ...(await search(client, { seq: "*" }))) : 0;
}

async function search(client: ImapFlow, query: SearchObject): Promise<number[]> {
  const uids = await client.search(query, { uid: true });
  if (!Array.isArray(uids)) throw imapFailure("The IMAP server did not list its mail.");
  return uids;
}

/** SINCE compares dates alone, in the server's time zone. */
function dayBefore(time: number): Date {
  return new Date(time - DAY_MS);
}

function fingerprintOf({ envelope }: FetchMessageObject): string {
  return digest(JSON.stringify([envelope?.messageId, envelope?.date, envelope?.subject]));
}
