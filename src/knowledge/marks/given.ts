import type { Db, Tx } from "../../store/types.js";
import type { ChangeLog } from "../changes.js";
import type { Selection } from "../selection.js";
import type { MarkChange } from "./attributes.js";
import { withoutLifted } from "./stored.js";

/** The marks that people gave to these folders, files, uploads or documents. */
export async function givenMarks(db: Db, names: string[]): Promise<Map<string, MarkChange>> {
  const rows = await db
    .selectFrom("knowledge_marks")
    .selectAll()
    .where("name", "in", names)
    .execute();
  return new Map(rows.map(({ name, marks }) => [name, JSON.parse(marks)]));
}

/** Rewrites what was given to each name that `covers` accepts. */
export async function reviseGivenMarks(
  tx: Tx,
  covers: (name: string) => boolean,
  revise: (marks: MarkChange) => MarkChange,
): Promise<void> {
  for (const { name, marks } of await tx.selectFrom("knowledge_marks").selectAll().execute()) {
    if (covers(name)) await saveGivenMarks(tx, name, revise(JSON.parse(marks)));
  }
}

async function saveGivenMarks(tx: Tx, name: string, given: MarkChange): Promise<void> {
  await tx.deleteFrom("knowledge_marks").where("name", "=", name).execute();
  const marks = JSON.stringify(given);
  if (marks !== "{}") await tx.insertInto("knowledge_marks").values({ name, marks }).execute();
}

/** What is given to a folder replaces what was given, before, to anything in it. */
export async function giveMarks(
  tx: Tx,
  log: ChangeLog,
  { name, covers }: Pick<Selection, "name" | "covers">,
  change: MarkChange,
): Promise<void> {
  const earlier = (await givenMarks(tx, [name])).get(name);
  await reviseGivenMarks(tx, covers, (marks) =>
    Object.fromEntries(Object.entries(marks).filter(([mark]) => !(mark in change))),
  );
  await saveGivenMarks(tx, name, { ...earlier, ...change });
  const marks = withoutLifted(change);
  if (Object.keys(marks).length > 0) await log.record(tx, { kind: "marks.given", name, marks });
}
