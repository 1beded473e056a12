import { extname } from "node:path";
import { z } from "zod";
import { ConflictError, NotFoundError } from "../errors.js";
import type { Place } from "../runs/index.js";
import type { Blobs, Db, Store, Tx } from "../store/index.js";
import type { TaskFile } from "./task.js";

/** No part starts with a dot, so a path never leaves the folder that the files are saved to. */
export const filePath = z
  .string()
  .max(200)
  .refine(
    (path) => path.split("/").every((part) => /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u.test(part)),
    "should be a relative path of letters, digits, _ - . and /, such as css/site.css",
  );

const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html",
  ".md": "text/markdown",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
};

interface NewFile {
  path: string;
  content: string | Uint8Array;
  mediaType?: string;
  diff?: string | undefined;
  /** The version that the writer saw, 0 for none. Given, a newer one is a conflict. */
  basedOn?: number;
}

export interface Files {
  /** Adds a version. Writing again from the same place changes nothing. */
  write(place: Place, file: NewFile): Promise<TaskFile>;
  /** The newest version of each file. */
  list(task: string): Promise<TaskFile[]>;
  read(task: string, path: string, version?: number): Promise<TaskFile & { bytes: Uint8Array }>;
  removeAll(tx: Tx, task: string): Promise<void>;
}

export function createFiles({ store, blobs }: { store: Store; blobs: Blobs }): Files {
  async function versions(db: Db, where: { task_id: string; path?: string; key?: string }) {
    const query = db.selectFrom("task_files").select("body").orderBy("path").orderBy("version");
    const rows = await query.where((eb) => eb.and(where)).execute();
    return rows.map(({ body }): TaskFile => JSON.parse(body));
  }

  return {
    write: ({ run: task_id, name: key, customer }, { path, content, basedOn, diff, ...given }) =>
      store.write(async (tx) => {
        const [written] = await versions(tx, { task_id, path, key });
        if (written) return written;
        const newest = (await versions(tx, { task_id, path })).at(-1);
        if (newest && basedOn !== undefined && basedOn !== newest.version) {
          throw new ConflictError("file_changed", `${path} is at version ${newest.version}.`, {
            fix: "Read it, put your change into it, and write it with that version as basedOn.",
          });
        }
        const bytes = Buffer.from(content);
        const mediaType = given.mediaType ?? MEDIA_TYPES[extname(path)] ?? "text/plain";
        const id = await blobs.put(tx, { bytes, mediaType, customer });
        const version = (newest?.version ?? 0) + 1;
        const file = { path, version, id, mediaType, size: bytes.length, step: stepAt(key), diff };
        // Made in a conversation, it is the customer's: sealed, and on no task's list.
        if (customer) return file;
        const row = { task_id, path, version, key, body: JSON.stringify(file) };
        await tx.insertInto("task_files").values(row).execute();
        return file;
      }),

    async removeAll(tx, task) {
      for (const { id } of await versions(tx, { task_id: task })) await blobs.delete(tx, id);
      await tx.deleteFrom("task_files").where("task_id", "=", task).execute();
    },

    async list(task) {
      const all = await versions(store.db, { task_id: task });
      return [...new Map(all.map((file) => [file.path, file])).values()];
    },

    async read(task, path, version) {
      const all = await versions(store.db, { task_id: task, path });
      const file = all.findLast((one) => version === undefined || one.version === version);
      const blob = file && (await blobs.get(file.id));
      if (file && blob) return { ...file, bytes: blob.bytes };
      const which = version === undefined ? "" : ` at version ${version}`;
      throw new NotFoundError("file_not_found", `The task has no file ${path}${which}.`);
    },
  };
}

/** The name of every place in a step starts with the step's id. */
function stepAt(place: string): string {
  return place.split("/")[0] ?? place;
}
