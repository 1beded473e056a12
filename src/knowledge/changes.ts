import type { ReplayLog } from "../store/index.js";
import type { Attributes } from "./marks/attributes.js";

export interface MarkedDocument {
  id: string;
  content: string;
  sketch?: string;
  marks: Attributes;
}

declare module "../store/replay-log.js" {
  interface Changes {
    "documents.removed": { ids: string[] };
    "documents.marked": { documents: MarkedDocument[] };
    "marks.given": { name: string; marks: Attributes };
  }
}

/** Where the changes go that a restore must not undo. */
export type ChangeLog = Pick<ReplayLog, "record">;

/** For a replay itself, and for a database that is thrown away. */
export const NO_LOG: ChangeLog = { record: async () => {} };
