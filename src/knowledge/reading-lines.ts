import { parse } from "node:path";
import type { Readable } from "node:stream";
import { z } from "zod";
import { InputError, messageOf } from "../errors.js";
import { readJsonLines } from "../files/index.js";
import { combine } from "./attributes.js";
import type { Attributes } from "./marks/attributes.js";
import { marksInFields } from "./marks/in-fields.js";
import { stampInLabel } from "./marks/stamps.js";
import type { Draft } from "./prepare.js";
import type { Settings } from "./reading.js";
import type { Reading } from "./source.js";

const NAMED_LINES = 5;

const identified = z.looseObject({
  id: z.union([z.string().regex(/^\P{Cc}{1,500}$/u), z.number()], {
    error: "must be a number, or text of up to 500 characters",
  }),
});
const line = identified.extend({
  title: z.string().nullish(),
  text: z.string().trim().min(1, "is empty"),
});

export const isJsonLines = (name: string): boolean => /\.(?:jsonl|ndjson)$/i.test(name);

/** An export writes null for a field that was never set. */
const marksOf = (fields: object): Attributes =>
  marksInFields(JSON.parse(JSON.stringify(fields), (_, value) => value ?? undefined));

function draftOf(value: unknown, { rules }: Settings): Draft {
  const parsed = line.safeParse(value);
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path, message }) => `${path.join(".")} ${message}`);
    throw new InputError("invalid_line", `${problems.join(", ").trim()}.`);
  }
  const { id, title, text, ...fields } = parsed.data;
  return {
    id: String(id),
    title: title?.trim() ?? "",
    blocks: [{ type: "paragraph", text: text.replace(/\r\n?/g, "\n") }],
    attributes: combine(...rules, marksOf(fields)),
  };
}

function withDoubt(draft: Draft, file: string, line: number): Draft {
  const stamp = stampInLabel(draft.title) ?? stampInLabel(parse(file).name);
  if (!stamp) return draft;
  return {
    ...draft,
    doubt: `${file}, line ${line}: "${stamp.line}" may mean that it is for staff`,
  };
}

/** A later line with the same id may be a newer copy of the first, so its staff-only mark counts. */
function keptOf(first: Draft | undefined, later: Draft): Draft {
  if (!first) return later;
  if (!later.attributes.staffOnly) return first;
  return { ...first, attributes: { ...first.attributes, staffOnly: true } };
}

function mayBeMarked(fields: object): boolean {
  try {
    return Object.keys(marksOf(fields)).length > 0;
  } catch {
    return true;
  }
}

/** A bad line is named, and the others go on. */
export async function readLines(
  name: string,
  from: string | Readable,
  settings: Settings,
): Promise<Reading> {
  const drafts = new Map<string, Draft>();
  const problems: string[] = [];
  const doubtful: string[] = [];
  for await (const row of readJsonLines(from, { encoding: settings.encoding })) {
    if ("error" in row) {
      problems.push(`line ${row.line}: ${row.error}`);
      continue;
    }
    try {
      const draft = withDoubt(draftOf(row.value, settings), name, row.line);
      const first = drafts.get(draft.id);
      if (first) problems.push(`line ${row.line}: the id ${draft.id} is taken.`);
      drafts.set(draft.id, keptOf(first, draft));
    } catch (error) {
      problems.push(`line ${row.line}: ${messageOf(error)}`);
      const fields = identified.safeParse(row.value).data;
      if (fields && mayBeMarked(fields)) doubtful.push(String(fields.id));
    }
  }
  if (drafts.size + problems.length === 0) throw new InputError("file_empty", `${name} is empty.`);
  if (problems.length === 0) return { drafts: [...drafts.values()] };
  const more = problems.length > NAMED_LINES ? ` And ${problems.length - NAMED_LINES} more.` : "";
  const fix = "Each line is {id, title, text}, with an id of its own.";
  const message = `${name}: ${problems.slice(0, NAMED_LINES).join(" ")}${more} ${fix}`;
  return {
    drafts: [...drafts.values()],
    failure: { code: "invalid_line", message },
    inDoubt: doubtful,
  };
}
