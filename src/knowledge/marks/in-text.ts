import { textsIn } from "../../files/index.js";
import type { Block } from "../../files/types.js";
import { combine } from "../attributes.js";
import type { Attributes } from "../types.js";
import { markNamed, readMark, refuseMisspelt, spelling, yesOrNo } from "./spelling.js";

const STAFF_ONLY =
  /(?<![a-z])(sta[a-z]{1,3}[-_ ]?on[a-z]{1,3}|仅限员工|僅限員工)["'*]{0,2}[ \t]*[:：=]["'* \t]*(?:true|yes|1|是)(?=[ \t]*(?:$|[^\p{L}\p{N} ]))/imu;
/** Only as a setting is spelt: "Valid until: 31 March" is a sentence for customers. */
const DATE = /(?<![A-Za-z])(valid(?:[_-][a-z]|[A-Z])[a-z]+)[ \t]*[:：=]["' \t]*(\d[\d./年月日-]*)/g;
/** A line of its own at the top, as people stamp a handbook. */
const STAMP =
  /^(?:(?:for)?(?:staff|employees?|internal)(?:use)?only(?:true|yes)?|(?:strictly)?confidential|内部(?:资料|文件)|仅[限供](?:员工|内部)(?:使用|参考)?)(?:donot(?:share|distribute)|(?:请勿|严禁|禁止|不得)外传)?$/;
const TOP_LINES = 3;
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

/** The words by which a text calls itself staff-only, if it does. */
function staffOnlyWords(text: string, blocks: Block[]): string | undefined {
  const [written, key = ""] = STAFF_ONLY.exec(text) ?? [];
  if (written && markNamed(key)) return written;
  if (written) refuseMisspelt(key);
  const setting = blocks
    .flatMap((block) => (block.type === "table" ? block.rows : []))
    .find(([name = "", value]) => yesOrNo(value ?? "") && markNamed(name) === "staffOnly");
  if (setting) return setting[0];
  const body = blocks.filter(({ margin }) => !margin).slice(0, TOP_LINES);
  const margins = textsIn(blocks.filter(({ margin }) => margin)).join("\n");
  const top = [...margins.split("\n"), ...proseOf(body).split("\n", TOP_LINES)];
  return top.find((line) => STAMP.test(spelling(line)));
}

/**
 * Marks that stand outside front matter: in a comment, under the title, or at the top of a Word
 * file. `text` is the file as it was written, where it is a text file.
 */
export function marksInText(text: string, blocks: Block[]): { marks: Attributes; words?: string } {
  const words = staffOnlyWords(text, blocks);
  return { marks: combine(...datesIn(text), words ? { staffOnly: true } : {}), words };
}
