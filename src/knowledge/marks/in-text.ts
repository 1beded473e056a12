import { textsIn } from "../../files/index.js";
import type { Block, Document } from "../../files/types.js";
import { combine } from "../attributes.js";
import type { Attributes } from "./attributes.js";
import { markNamed, readMark, refuseMisspelt, yesOrNo } from "./spelling.js";
import {
  clearestOf,
  type Stamp,
  stampInLabel,
  stampInOpeningLine,
  stampInRow,
  stampOnFirstPage,
} from "./stamps.js";

const STAFF_ONLY =
  /(?<![a-z])(sta[a-z]{1,3}[-_ ]?on[a-z]{1,3}|仅限员工|僅限員工)["'*]{0,2}[ \t]*[:：=]["'* \t]*(?:true|yes|1|是)(?=[ \t]*(?:$|[^\p{L}\p{N} ]))/imu;
/** Only as a setting is spelt: "Valid until: 31 March" is a sentence for customers. */
const DATE = /(?<![A-Za-z])(valid(?:[_-][a-z]|[A-Z])[a-z]+)[ \t]*[:：=]["' \t]*(\d[\d./年月日-]*)/g;
const TOP_LINES = 3;
/** Most formats have no pages, so this many lines and table rows stand for the first. */
const FIRST_PAGE_LINES = 25;
/** Dates count only where front matter would stand. */
const TOP_CHARACTERS = 500;

export const mentionsStaffOnly = (text: string): boolean => /staff[-_ ]?only|仅限员工/i.test(text);

export const saysStaffOnly = (text: string): boolean =>
  markNamed(STAFF_ONLY.exec(text)?.[1] ?? "") === "staffOnly";

export const proseOf = (blocks: Block[]): string =>
  blocks.map((block) => (block.type === "table" ? "" : block.text)).join("\n");

function datesIn(text: string): Attributes[] {
  return [...text.slice(0, TOP_CHARACTERS).matchAll(DATE)].map(([, key = "", value]) => {
    const name = markNamed(key);
    if (name) return readMark(name, key, value);
    refuseMisspelt(key);
    return {};
  });
}

/** The words by which a text sets the staff-only mark, if it does. */
function staffOnlySetting(text: string, blocks: Block[]): string | undefined {
  const [written, key = ""] = STAFF_ONLY.exec(text) ?? [];
  if (written && markNamed(key)) return written;
  if (written) refuseMisspelt(key);
  const setting = blocks
    .flatMap((block) => (block.type === "table" ? block.rows : []))
    .find(([name = "", value]) => yesOrNo(value ?? "") && markNamed(name) === "staffOnly");
  return setting?.[0];
}

function stampsOnFirstPage(body: Block[]): (Stamp | undefined)[] {
  return body
    .slice(0, FIRST_PAGE_LINES)
    .flatMap((block): (string | string[])[] =>
      block.type === "table"
        ? [block.header, ...block.rows.slice(0, FIRST_PAGE_LINES)]
        : block.text.split("\n", FIRST_PAGE_LINES),
    )
    .slice(0, FIRST_PAGE_LINES)
    .map((line) => (typeof line === "string" ? stampOnFirstPage(line) : stampInRow(line)));
}

function stampOn({ title, blocks, labels = [] }: Document, fileName: string): Stamp | undefined {
  const margins = textsIn(blocks.filter(({ margin }) => margin));
  const around = [title, fileName, ...labels, ...margins].flatMap((text) => text.split("\n"));
  const body = blocks.filter(({ margin }) => !margin);
  const opening = proseOf(body.slice(0, TOP_LINES)).split("\n", TOP_LINES);
  return clearestOf([
    ...around.map(stampInLabel),
    ...opening.map(stampInOpeningLine),
    ...stampsOnFirstPage(body),
  ]);
}

/**
 * Marks that stand outside front matter: in a comment, a title or a header, or at the top of a Word
 * file. `text` is the file as it was written, where it is a text file.
 */
export function marksInText(
  text: string,
  document: Document,
  fileName: string,
): { marks: Attributes; stamp?: Stamp } {
  const setting = staffOnlySetting(text, document.blocks);
  const stamp = setting ? { line: setting, isPlain: true } : stampOn(document, fileName);
  return { marks: combine(...datesIn(text), stamp?.isPlain ? { staffOnly: true } : {}), stamp };
}
