import { useSyncExternalStore } from "react";
import { api, RequestError } from "../../../api/index.js";
import { BLANK, differ, type Entry, entryOf, merge, type StoredDocument } from "./entry.js";

/** Where a new entry's words came from. */
export interface Drafted {
  source: "model" | "local";
  replies: string[];
}

export interface Editing {
  entry: Entry;
  /** As it was opened, to tell whether anything would be lost. */
  opened: Entry;
  /** What a save replaces. */
  stored?: StoredDocument | undefined;
  drafted?: Drafted;
  /** The turns that leave the queue to fix once it is pinned. */
  fixes?: string[];
  /** Why the last save did not go through. `stored` is then the colleague's version. */
  conflict?: "merged" | "clashes" | "removed";
  /** It was saved, but not all of it is read as the form had it. */
  isSaved?: boolean;
}

// Kept outside any page, so that what was typed outlasts a list's refresh, Back and a sign-out.
let current: Editing | undefined;
const listeners = new Set<() => void>();

export function setEditing(next: Editing | undefined): void {
  current = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useEditing = (): Editing | undefined => useSyncExternalStore(subscribe, () => current);

export function isUnsaved({ entry, opened, isSaved, conflict }: Editing): boolean {
  return !isSaved && (conflict !== undefined || differ(entry, opened));
}

addEventListener(
  "beforeunload",
  (event) => current && isUnsaved(current) && event.preventDefault(),
);

/** A draft may arrive late, and must not take the place of what is being written by then. */
function open(editing: Editing): void {
  if (!current || current.isSaved) setEditing(editing);
}

export function writeNew(start: Partial<Entry>, from: Pick<Editing, "drafted" | "fixes"> = {}) {
  const entry = { ...BLANK, ...start };
  open({ entry, opened: entry, ...from });
}

const read = (id: string) => api("GET /api/v1/knowledge/documents/{id}", { params: { id } });

export async function editStored(id: string): Promise<void> {
  const stored = await read(id);
  open({ entry: entryOf(stored), opened: entryOf(stored), stored });
}

function send({ entry, stored, fixes }: Editing): Promise<StoredDocument> {
  const { kind, title, text, staffOnly } = entry;
  const marks = {
    scope: entry.scope.trim() || undefined,
    validFrom: entry.validFrom || undefined,
    validUntil: entry.validUntil || undefined,
  };
  if (stored?.written) {
    const body = { title, text, ...marks, staffOnly, revision: stored.written.revision };
    return api("PUT /api/v1/knowledge/documents/{id}", { params: { id: stored.id }, body });
  }
  if (kind === "pin") {
    const body = { question: title, answer: text, ...marks, staffOnly, fixes, replace: false };
    return api("POST /api/v1/knowledge/pins", { body });
  }
  // An empty box is no decision to publish what the text itself may call confidential.
  const body = { title, text, ...marks, staffOnly: staffOnly || undefined };
  return api("POST /api/v1/knowledge/articles", { body });
}

export async function save(editing: Editing): Promise<void> {
  try {
    const stored = await send(editing);
    const isAsMeant = stored.notices.length === 0 && stored.staffOnly === editing.entry.staffOnly;
    setEditing(isAsMeant ? undefined : { ...editing, stored, isSaved: true });
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    if (error.code === "document_not_found") {
      setEditing(current && { ...current, stored: undefined, conflict: "removed" });
    } else if (error.code === "document_changed" || error.code === "already_pinned") {
      meet(await read(String(error.values?.id)));
    } else throw error;
  }
}

function meet(theirs: StoredDocument): void {
  if (!current) return;
  const base = current.stored?.id === theirs.id ? entryOf(current.stored) : undefined;
  const { entry, clashes } = merge(base, current.entry, entryOf(theirs));
  setEditing({ ...current, entry, stored: theirs, conflict: clashes ? "clashes" : "merged" });
}
