import { fold } from "../../text/index.js";
import { forbidsSharing, promisesDiscretion } from "./handling.js";
import { spelling } from "./spelling.js";

/** Words by which a document keeps itself from customers, or may. */
export interface Stamp {
  line: string;
  isPlain: boolean;
}

const ENGLISH =
  "(?:staff|employees?|internal)(?: use| eyes| circulation| distribution)? only|(?:for )?internal use|confidential|not for (?:customers|(?:external |public )?distribution)";
const CHINESE =
  "内部(?:资料|文件|文档|使用|专用|参考|传阅)|[仅只][限供](?:公司)?(?:员工|内部)(?:员工|人员)?(?:使用|参考|查阅|阅读|传阅)?|(?:公司|商业)?机密(?:文件|资料)?|(?:请勿|严禁|禁止|不得)外[传泄]";
/** Some say only to whom it must not go. */
const WARNING = "(?:please)?(?:donot|notto(?:be)?)(?:share|distribute|forward|circulate).*";
const LEAD =
  "(?:this(?:document|file|page)is|本(?:文件|文档|资料)[为属]?)?(?:strictly|highly|company|privateand|private)*(?:for)?";
/** Matched against `spelling`, which has no spaces. */
const WHOLE = new RegExp(
  `^${LEAD}(?:${ENGLISH.replaceAll(" ", "")}|${CHINESE})+(?:true|yes|${WARNING})?$`,
);
const ONLY_A_WARNING = new RegExp(`^${WARNING}$`);
const AMONG_WORDS = new RegExp(`\\b(?:${ENGLISH})\\b|${CHINESE}|内部[版价]`);
const OPENING = new RegExp(`^(?:(?:${ENGLISH})\\b|${CHINESE})`);
/** "Rates (internal)" may be a stamp, while "Internal transfers" is a subject. */
const HINT = /(?:\binternal|^private|内部|^保密)$/;
const ABOUT_ITSELF = /\bthis (?:document|file|page|deck)\b|本(?:文件|文档|资料|手册)/;
/** The label of a document's classification, and the values that keep it from customers. */
const CLASSIFICATION =
  /^(?:document|security|data|information)?(?:classification|sensitivity|confidentiality|security|distribution|circulation|audience)(?:level)?$|^(?:文件|文档)?(?:密级|(?:保密|机密|安全)(?:级别|等级|程度)|(?:发放|阅读|传阅|公开)范围)$/;
const RESTRICTED = /^(?:(?:company)?internal|restricted|(?:top)?secret|(?:公司)?内部|[秘绝保]密)$/;
/** "Internal notes" are the team's own, unlike an "Internal area". */
const INTERNAL_MATTER =
  /^internal (?:notes?|comments?|remarks?|memos?|docs?|documents?|files?|costs?|prices?|pricing)$|^内部(?:备注|说明|批注|意见|成本|底价)$/;
/** In "Width (internal)", the word means inside. */
const MEASURE =
  /\b(?:size|dimensions?|width|height|depth|length|area|diameter|volume|capacity|storage|memory)\b|尺寸|面积|容[积量]|直径|[长宽高深]度/;

const DIVIDER = /[|()[\]【】〔〕「」<>《》·•–—/\t]|\s-+\s|\s{2,}/;
const PUNCTUATION = /[,.:;!。、]/;
const SENTENCE_END = /[.!。]["'”)]?$/;
const LIST_ITEM = /^(?:[-*•]|\d+[.)])\s/;

export const isStamp = (part: string): boolean => WHOLE.test(spelling(part));
const wordsOf = (text: string): string => text.replace(/[\s_*-]+/g, " ").trim();
const partsOf = (text: string, ...dividers: RegExp[]): string[] =>
  dividers
    .reduce((parts, divider) => parts.flatMap((part) => part.split(divider)), [text])
    .map(wordsOf)
    .filter(spelling);

/** A title, a name, a header or a watermark speaks of the whole document, so any stamp in it counts. */
export function stampInLabel(line: string): Stamp | undefined {
  const text = fold(line).trim();
  if (text.endsWith("?")) return undefined;
  const parts = partsOf(text, DIVIDER, PUNCTUATION);
  if (parts.some(isStamp)) return { line, isPlain: true };
  if (forbidsSharing(line)) return { line, isPlain: false };
  const isAboutItself = ABOUT_ITSELF.test(text);
  if (SENTENCE_END.test(text) && !isAboutItself) return undefined;
  const mayBeStamp = parts
    .filter((part) => isAboutItself || !promisesDiscretion(part))
    .some((part) => AMONG_WORDS.test(part) || HINT.test(part));
  return mayBeStamp ? { line, isPlain: false } : undefined;
}

/** A line at the top of the body may be a stamp, or may only say that the lift is for staff. */
export function stampInOpeningLine(line: string): Stamp | undefined {
  const text = fold(line).trim();
  if (LIST_ITEM.test(text) || text.endsWith("?")) return undefined;
  const [first = "", ...rest] = partsOf(text, DIVIDER, PUNCTUATION);
  const addsNothing = (part: string) => isStamp(part) || ONLY_A_WARNING.test(spelling(part));
  if (isStamp(first)) return { line, isPlain: rest.every(addsNothing) };
  if (SENTENCE_END.test(text)) return undefined;
  const mayBeStamp = partsOf(text, DIVIDER).some(isStamp) || OPENING.test(first);
  return mayBeStamp ? { line, isPlain: false } : undefined;
}

function classifies(label: string, value: string): boolean {
  if (!CLASSIFICATION.test(spelling(label))) return false;
  const parts = partsOf(fold(value), DIVIDER, PUNCTUATION);
  return parts.some((part) => isStamp(part) || RESTRICTED.test(spelling(part)));
}

/** Further down the first page, a line counts only if it does nothing but restrict the document. */
export function stampOnFirstPage(line: string): Stamp | undefined {
  const text = fold(line).trim();
  if (LIST_ITEM.test(text) || text.endsWith("?")) return undefined;
  const [label = "", ...value] = partsOf(text, DIVIDER, PUNCTUATION);
  const restricts =
    stampInOpeningLine(line)?.isPlain ||
    // In capitals, since a list of a house's features may be headed "Internal".
    line.trim() === "INTERNAL" ||
    forbidsSharing(line) ||
    classifies(label, value.join("|"));
  return restricts ? { line, isPlain: false } : undefined;
}

/** A memo's "Classification | Confidential". */
export function stampInRow(cells: string[]): Stamp | undefined {
  const restricts = cells.some(
    (cell, at) => classifies(cell, cells[at + 1] ?? "") || forbidsSharing(cell),
  );
  return restricts ? { line: cells.filter(Boolean).join(" | "), isPlain: false } : undefined;
}

export function stampsFolder(name: string): boolean {
  const words = wordsOf(fold(name)).replace(/^[\d. ]+/, "");
  return stampInLabel(words) !== undefined || INTERNAL_MATTER.test(words);
}

export function stampsColumn(header: string): boolean {
  const text = fold(header);
  const parts = partsOf(text, DIVIDER, PUNCTUATION);
  const isQualified = parts.length > 1 && !MEASURE.test(text);
  const stamps = (part: string) =>
    isStamp(part) ||
    INTERNAL_MATTER.test(part) ||
    (isQualified && /^(?:internal|内部|保密)$/.test(part));
  return parts.some(stamps) || forbidsSharing(header);
}

/** A plain stamp before a doubtful one. */
export function clearestOf(stamps: (Stamp | undefined)[]): Stamp | undefined {
  return stamps.find((stamp) => stamp?.isPlain) ?? stamps.find(Boolean);
}
