import { ConflictError } from "../../errors.js";
import type { Store } from "../../store/types.js";
import { attributesIn, combine } from "../attributes.js";
import type { ChangeLog } from "../changes.js";
import { idsOf } from "../rows.js";
import type { Selected, Selection } from "../selection.js";
import type { Marked } from "../types.js";
import type { Attributes, MarkChange } from "./attributes.js";
import { giveMarks, reviseGivenMarks } from "./given.js";
import { release, remarkDocuments, restrictDocuments, withoutLifted } from "./stored.js";

interface MarkingDeps {
  store: Store;
  log: ChangeLog;
}

/** The same change, checked, with only the marks that it names. */
function checked(change: MarkChange): MarkChange {
  const { scope, validFrom, validUntil, staffOnly } = change;
  const named = Object.entries({ scope, validFrom, validUntil, staffOnly });
  const lifted = named.filter(([, value]) => value === null);
  const set = attributesIn(Object.fromEntries(named.filter(([, value]) => value !== null)));
  return { ...Object.fromEntries(lifted), ...set };
}

/** The options of an `add` or an upload take hold before the file is read, since that may fail. */
export async function markAhead(
  { store, log }: MarkingDeps,
  selection: Selection,
  asked: Attributes,
): Promise<void> {
  const ids = idsOf(selection.documents);
  await store.write(async (tx) => {
    await giveMarks(tx, log, selection, asked);
    await restrictDocuments(tx, log, ids, asked);
  });
}

function lastingWay(name: string, { staffOnly }: MarkChange): string {
  if (/\.(?:mdx?|markdown)$/i.test(name)) {
    return "Change its front matter, or knowledge.paths in rapport.yaml.";
  }
  if (staffOnly === false) {
    return "First take the staff-only mark out of the file, or out of knowledge.paths in rapport.yaml.";
  }
  const path = JSON.stringify(name.replace(/^knowledge\//, ""));
  const example = staffOnly ? `: { path: ${path}, staffOnly: true }` : "";
  return `Give it a rule under knowledge.paths in rapport.yaml${example}.`;
}

/** In knowledge/ the files decide, so all that can be done is to lift a mark that they dropped. */
function refuseWhatWouldBeUndone({ name, documents }: Selection, change: MarkChange): void {
  if (documents.some(({ origin }) => origin === "pin")) {
    throw new ConflictError("pinned_answer", "A pinned answer gets its marks when it is pinned.", {
      fix: "Edit it in the console, or pin it again.",
    });
  }
  const synced = documents.filter(({ origin }) => origin === "folder");
  const { staffOnly, ...others } = change;
  const isUndone = staffOnly || (staffOnly === false && synced.some((row) => row.says_staff_only));
  if (synced.length === 0 || (!isUndone && Object.keys(others).length === 0)) return;
  throw new ConflictError("synced_file", `The next sync of ${name} would undo this.`, {
    fix: lastingWay(name, change),
  });
}

export async function mark(
  { store, log }: MarkingDeps,
  selection: Selection,
  asked: MarkChange,
): Promise<Marked> {
  const change = checked(asked);
  refuseWhatWouldBeUndone(selection, change);
  const { name, documents } = selection;
  const lifts = change.staffOnly === false;
  // Making a folder public must not publish a file in it that calls itself staff-only.
  const stays = ({ id, says_staff_only }: Selected): boolean =>
    lifts && says_staff_only === 1 && id !== name;
  const stillStaffOnly = idsOf(documents.filter(stays));
  const others = idsOf(documents.filter((document) => !stays(document)));
  const changed = (held: Attributes): Attributes => combine(withoutLifted({ ...held, ...change }));
  await store.write(async (tx) => {
    await giveMarks(tx, log, selection, change);
    await remarkDocuments(tx, log, others, changed);
    await remarkDocuments(tx, log, stillStaffOnly, (held) => ({
      ...changed(held),
      staffOnly: true,
    }));
    if (lifts) await release(tx, others);
  });
  return { documents: idsOf(documents), stillStaffOnly };
}

/** What is removed starts afresh if it comes back, except that it is still staff-only. */
export function forgetMarks(store: Store, { covers }: Selection): Promise<void> {
  return store.write((tx) =>
    reviseGivenMarks(tx, covers, ({ staffOnly }) => withoutLifted({ staffOnly })),
  );
}
