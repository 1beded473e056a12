import { parse } from "node:path";
import { Readable } from "node:stream";
import { z } from "zod";
import { InputError, reportOf } from "../errors.js";
import { readDocument, readJsonLines } from "../files/index.js";
import type { Document } from "../files/types.js";
import { attributesIn, combine } from "./attributes.js";
import type { Draft } from "./prepare.js";
import type { Attributes } from "./types.js";
import type { Reading } from "./writer.js";

/** A document's own attributes win over the rules for its path, and lose to what was asked for. */
export interface Settings {
  rules: Attributes[];
  asked: Attributes;
  encoding?: string;
}

const NAMED_LINES = 5;

const line = z.looseObject({
  id: z.union([z.string().regex(/^\P{Cc}{1,500}$/u), z.number()], {
    error: "must be a number, or text of up to 500 characters",
  }),
  title: z.string().nullish(),
  text: z.string().trim().min(1, "is empty"),
});

export const isJsonLines = (name: string): boolean => /\.(?:jsonl|ndjson)$/i.test(name);

function attributesOf(name: string, fields: object, { rules, asked }: Settings): Attributes {
  try {
    return combine(...rules, attributesIn(fields), asked);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.code, `${name}: ${error.message}`);
  }
}

/** A file with no title of its own goes by its name, which customers see as the source. */
function titleOfFile(name: string): string {
  const words = name.replace(/_|(?<=\p{L})-(?=\p{L})/gu, " ").replace(/\bfaq\b/i, "FAQ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function readingOf(id: string, document: Document, settings: Settings): Reading {
  const { blocks, encoding, meta, notices } = document;
  const title =
    document.title === parse(id).name.replace(/^upload:/, "")
      ? titleOfFile(document.title)
      : document.title;
  const attributes = attributesOf(id, meta, settings);
  const named = notices?.map((notice) => `${id}: ${notice}`);
  return { drafts: [{ id, title, blocks, encoding, attributes }], notices: named };
}

function draftOf(row: { line: number; value: unknown }, settings: Settings): Draft {
  const parsed = line.safeParse(row.value);
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path, message }) => `${path.join(".")} ${message}`);
    throw new InputError("invalid_line", `line ${row.line}: ${problems.join(", ").trim()}.`);
  }
  const { id, title, text } = parsed.data;
  return {
    id: String(id),
    title: title?.trim() ?? "",
    blocks: [{ type: "paragraph", text: text.replace(/\r\n?/g, "\n") }],
    attributes: attributesOf(`line ${row.line}`, parsed.data, settings),
  };
}

/** A bad line is named, and the others go on. */
export async function readLines(
  name: string,
  from: string | Readable,
  settings: Settings,
): Promise<Reading> {
  const drafts = new Map<string, Draft>();
  const problems: string[] = [];
  for await (const row of readJsonLines(from, { encoding: settings.encoding })) {
    try {
      if ("error" in row) throw new InputError("invalid_line", `line ${row.line}: ${row.error}`);
      const draft = draftOf(row, settings);
      if (drafts.has(draft.id)) problems.push(`line ${row.line}: the id ${draft.id} is taken.`);
      else drafts.set(draft.id, draft);
    } catch (error) {
      problems.push(reportOf(error).message);
    }
  }
  if (drafts.size + problems.length === 0) throw new InputError("file_empty", `${name} is empty.`);
  if (problems.length === 0) return { drafts: [...drafts.values()] };
  const more = problems.length > NAMED_LINES ? ` And ${problems.length - NAMED_LINES} more.` : "";
  const fix = "Each line is {id, title, text}, with an id of its own.";
  const message = `${name}: ${problems.slice(0, NAMED_LINES).join(" ")}${more} ${fix}`;
  return { drafts: [...drafts.values()], failure: { code: "invalid_line", message } };
}

export async function readBytes(
  id: string,
  name: string,
  bytes: Uint8Array,
  settings: Settings,
): Promise<Reading> {
  if (isJsonLines(name)) return readLines(name, Readable.from([Buffer.from(bytes)]), settings);
  return readingOf(id, await readDocument(bytes, name, { encoding: settings.encoding }), settings);
}

/** A source that cannot be read is an outcome, so that the others go on. */
export function attempt(read: () => Promise<Reading>): Promise<Reading> {
  return read().catch((error) => ({ drafts: [], failure: reportOf(error) }));
}
