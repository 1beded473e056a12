import type { Tx } from "../store/index.js";
import type { Parts } from "./types.js";

export async function deleteTask(
  { files, runs }: Pick<Parts, "files" | "runs">,
  tx: Tx,
  id: string,
): Promise<void> {
  await files.removeAll(tx, id);
  await runs.discard(tx, id);
  await tx.deleteFrom("task_conclusions").where("task_id", "=", id).execute();
  await tx.deleteFrom("task_events").where("task_id", "=", id).execute();
  await tx.deleteFrom("tasks").where("id", "=", id).execute();
}
