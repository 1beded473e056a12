import type { Replayed } from "../../app/restore.js";
import type { App } from "../../app.js";

const EVERY = { limit: 10_000 };

const LABELS: Record<keyof Replayed, string> = {
  keysRevoked: "Keys revoked again",
  peopleRemoved: "People removed again",
  peopleDemoted: "Admins made operators again",
  passwordsCleared: "Old passwords cleared (they need `rapport people link`)",
  sessionsEnded: "Sessions and sign-in links ended",
  documentsRemoved: "Documents removed again",
  documentsMarked: "Documents made staff-only again",
  callsRecovered: "Later calls put back in the ledger",
  callsInDoubt: "Waiting calls whose outcome is now unknown (see `rapport approvals`)",
  sentAlready: "Mail and alerts that went out, and are not sent again",
  repliesSent: "Replies that went out, and are not sent again",
  repliesHeld: "Replies that may have gone out already (see the Inbox)",
  mailHeld: "Replies that may have been mailed already (see `rapport jobs failed`)",
  tasksStopped: "Tasks paused, cancelled or deleted",
};

const NO_LOG =
  "There was no erasure log. Whatever was erased, revoked, removed or made staff-only since the backup is back: go through the list below before you start a server.";

const APPLY_AGAIN = " Run `rapport apply` before you start a server.";

/** What a restore applied again, and then who and what came back, for a person to look over. */
export async function restoreReport(
  app: App,
  { laterErasures, hadLog }: { laterErasures: number; hadLog: boolean },
): Promise<string[]> {
  const applied = Object.entries(LABELS).flatMap(([name, label]) => {
    const count = app.replayed?.[name as keyof Replayed];
    return count ? [`${label}: ${count}.`] : [];
  });
  return [
    hadLog ? `Later erasures applied again: ${laterErasures}.` : NO_LOG,
    ...applied,
    "What came back:",
    ...(await whatCameBack(app)).map((line) => `  ${line}`),
  ];
}

async function whatCameBack({ access, store, versions }: App): Promise<string[]> {
  const { people } = await access.people.list(EVERY);
  const { keys } = await access.keys.list(EVERY);
  const staffKeys = keys.filter(({ role }) => role !== "customer");
  const documents = await store.db
    .selectFrom("knowledge_documents")
    .select("staff_only")
    .where("passages", ">", 0)
    .execute();
  const staffOnly = documents.filter(({ staff_only }) => staff_only).length;
  const customers = await store.db
    .selectFrom("customers")
    .select(({ fn }) => fn.countAll().as("count"))
    .executeTakeFirstOrThrow();
  const [{ number }, isApplied] = [await versions.liveFiles(), await versions.folder.isApplied()];
  return [
    `Customers: ${customers.count}. Customers' keys: ${keys.length - staffKeys.length}.`,
    `Documents: ${documents.length - staffOnly} public, ${staffOnly} staff-only.`,
    `Settings: version ${number}, without what the console has published since.${isApplied ? APPLY_AGAIN : ""}`,
    ...people.map(({ name, email, role }) => `Person: ${name} (${email ?? "no address"}), ${role}`),
    ...staffKeys.map(({ id, name, role }) => `Key: ${name} (${id}), ${role}`),
  ];
}
