import { applyPatch, createPatch } from "diff";
import type { Result } from "../../../api/index.js";

export type StoredDocument = Result<"GET /api/v1/knowledge/documents/{id}">;

/** An article or a pin, as its form holds it. A pin's title is its question. */
export interface Entry {
  kind: "article" | "pin";
  title: string;
  text: string;
  scope: string;
  validFrom: string;
  validUntil: string;
  staffOnly: boolean;
}

export const BLANK: Entry = {
  kind: "article",
  title: "",
  text: "",
  scope: "",
  validFrom: "",
  validUntil: "",
  staffOnly: false,
};

const FIELDS = ["title", "text", "scope", "validFrom", "validUntil", "staffOnly"] as const;

export function entryOf(document: StoredDocument): Entry {
  return {
    kind: document.origin === "pin" ? "pin" : "article",
    title: document.title,
    text: document.written?.text ?? "",
    scope: document.scope ?? "",
    validFrom: document.validFrom ?? "",
    validUntil: document.validUntil ?? "",
    staffOnly: document.staffOnly,
  };
}

export const differ = (a: Entry, b: Entry): boolean => FIELDS.some((name) => a[name] !== b[name]);

/**
 * Brings a colleague's changes into mine. Where we both changed one field, or the same lines of the
 * text, mine stay and it `clashes`. With no `base`, we each wrote from nothing.
 */
export function merge(base: Entry | undefined, mine: Entry, theirs: Entry) {
  const from = base ?? BLANK;
  const theirChanges = FIELDS.filter((name) => ![from[name], mine[name]].includes(theirs[name]));
  const taken = theirChanges.filter((name) => mine[name] === from[name]);
  const contested = theirChanges.filter((name) => !taken.includes(name));
  const text = base && contested.includes("text") && mergeText(base.text, mine.text, theirs.text);
  const entry: Entry = {
    ...mine,
    ...Object.fromEntries(taken.map((name) => [name, theirs[name]])),
    ...(text && { text }),
  };
  return { entry, clashes: contested.some((name) => name !== "text" || !text) };
}

function mergeText(base: string, mine: string, theirs: string): string | false {
  const patch = createPatch("", `${base}\n`, `${mine}\n`, "", "", { context: 2 });
  const merged = applyPatch(`${theirs}\n`, patch);
  return merged === false ? false : merged.slice(0, -1);
}
