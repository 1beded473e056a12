import { parse } from "node:path";
import { InputError, reportOf } from "../errors.js";
import { decodeText, readDocument } from "../files/index.js";
import type { Document } from "../files/types.js";
import { combine } from "./attributes.js";
import type { Attributes } from "./marks/attributes.js";
import { withoutInternalColumns } from "./marks/in-columns.js";
import { marksInFields } from "./marks/in-fields.js";
import { hasStaffColumn, partsByRowMarks, refuseHiddenMark, STAFF_PART } from "./marks/in-rows.js";
import { marksInText, mentionsStaffOnly, proseOf, saysStaffOnly } from "./marks/in-text.js";
import { UnclearMark } from "./marks/spelling.js";
import type { Reading } from "./source.js";

export interface Settings {
  /** What `knowledge.paths` says of the file. Its own marks win over these. */
  rules: Attributes[];
  encoding?: string;
}

const UNCLEAR = new Set(["invalid_attribute", "front_matter_invalid"]);
/** How much of a file that cannot be parsed is searched for a mark. */
const HEAD_BYTES = 8000;

const fileNameOf = (id: string): string => parse(id).name.replace(/^upload:/, "");

/** A file with no title of its own goes by its name, which customers see as the source. */
function titleOf(id: string, { title }: Document): string {
  if (title !== fileNameOf(id)) return title;
  const words = title.replace(/_|(?<=\p{L})-(?=\p{L})/gu, " ").replace(/\bfaq\b/i, "FAQ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The file's name, and in a text file the first line on which the words stand. */
function placeOf(id: string, words: string, written: string | undefined): string {
  const lines = written?.split(/\r\n?|\n/) ?? [];
  const line = lines.findIndex((text) => text.toLowerCase().includes(words.toLowerCase())) + 1;
  return line > 0 ? `${id}, line ${line}` : id;
}

function markedDrafts(
  id: string,
  document: Document,
  rules: Attributes[],
  written?: string,
): Reading {
  const { encoding, meta, unseen = [] } = document;
  const { blocks, columns } = withoutInternalColumns(document.blocks);
  refuseHiddenMark(unseen);
  const notices = (document.notices ?? []).map((notice) => `${id}: ${notice}`);
  for (const column of columns) {
    notices.push(`${id}: the column "${column}" is for staff, and was left out.`);
  }
  const declared = marksInFields(meta);
  const text = written ?? [proseOf(blocks), ...unseen].join("\n");
  const { marks, stamp } = marksInText(text, { ...document, blocks }, fileNameOf(id));
  // Front matter has the last word, so that a page may speak of marks without taking one.
  const own = { ...marks, ...declared };
  const found = stamp && `${placeOf(id, stamp.line, written)}: "${stamp.line}"`;
  if (stamp?.isPlain && declared.staffOnly === undefined) {
    notices.push(`${found} makes it staff-only.`);
  }
  const doubt = stamp?.isPlain === false ? `${found} may mean that it is for staff` : undefined;
  const title = titleOf(id, document);
  const formerPart = hasStaffColumn(blocks) ? undefined : id + STAFF_PART;
  const parts = partsByRowMarks(blocks);
  if (parts.some(({ marks }) => marks.staffOnly)) {
    notices.push(`${id}: the rows that are marked staff-only answer no customer.`);
  }
  const drafts = parts.map((part) => {
    const attributes = combine(...rules, own, part.marks);
    const shared = { title, encoding, formerPart, doubt };
    return { ...shared, id: id + part.suffix, blocks: part.blocks, attributes };
  });
  return { drafts, notices, embedded: document.embedded };
}

export async function readingOf(
  id: string,
  document: Document,
  bytes: Uint8Array,
  { rules }: Settings,
): Promise<Reading> {
  const { encoding } = document;
  const written = encoding ? (await decodeText(bytes, { encoding })).text : undefined;
  try {
    return markedDrafts(id, document, rules, written);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const place = error instanceof UnclearMark ? placeOf(id, error.written, written) : id;
    throw new InputError(error.code, `${place}: ${error.message}`);
  }
}

export async function readBytes(
  id: string,
  name: string,
  bytes: Uint8Array,
  settings: Settings,
): Promise<Reading> {
  const reading = await attempt(async () => {
    const document = await readDocument(bytes, name, { encoding: settings.encoding });
    return readingOf(id, document, bytes, settings);
  });
  if (!reading.failure) return reading;
  const head = Buffer.from(bytes.subarray(0, HEAD_BYTES)).toString().replaceAll("\0", "");
  return {
    ...reading,
    inDoubt: reading.inDoubt || mentionsStaffOnly(head),
    staffOnly: saysStaffOnly(head),
  };
}

/** A source that cannot be read is an outcome, so that the others go on. */
export function attempt(read: () => Promise<Reading>): Promise<Reading> {
  return read().catch((error) => {
    const failure = reportOf(error);
    return { drafts: [], failure, inDoubt: UNCLEAR.has(failure.code) };
  });
}
