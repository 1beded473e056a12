import type { Reading } from "../source.js";
import { stampsFolder } from "./stamps.js";

/** Holds back a file under a folder such as "Staff only". `path` starts where folders count. */
export function withFolderStamp(reading: Reading, path: string): Reading {
  const folder = path.split(/[\\/]/).slice(0, -1).find(stampsFolder);
  if (!folder) return reading;
  const drafts = reading.drafts.map((draft) => ({
    ...draft,
    doubt: draft.doubt ?? `${draft.id}: the folder "${folder}" may mean that it is for staff`,
  }));
  return { ...reading, drafts };
}
