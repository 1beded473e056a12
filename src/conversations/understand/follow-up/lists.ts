import { sentences } from "../../../text/index.js";
import { subjectsOf } from "./words.js";

const BULLET = /^\s*(?:[-*•]\s+|\d{1,2}(?:[.)]\s+|[、）]|\.(?!\d))|[①-⑩])(.+)$/gm;
const INLINE_NUMBER = /(?:^|[\s:：；;，,])[(（]?\d[.)）、](?!\d)\s*/;
const TABLE_ROW = /^\s*\|([^|]+)\|/gm;
/** A table's row as a passage quotes it: "Item: Robe; Price: $40". */
const NAMED_CELLS = /^[^:：\n]{1,30}[:：][^;；\n]+[;；][^:：\n]{1,30}[:：].+$/gm;
/** Any sentence may have an "and". These words show that it sets out things to choose from. */
const OFFERING =
  /\b(?:or|we (?:have|offer|sell)|there are|choose|options?|choices?|kinds|types)\b|[、或有：]|还是|還是|提供|:\s|,.*,|,.* and /i;
const CONJUNCTION = /\b(?:and|or)\b|[、和或]|还是|還是|以及/;
const SEPARATOR =
  /\s*(?:[,;]\s*(?:and |or )?|\s(?:and|or)\s|[、，；]|或者|还是|還是|以及|[和或])\s*/;
const ASIDE = /\s*[(（][^)）]*[)）]/g;
/** Where an item's name ends and its description begins. */
const DESCRIPTION =
  /[:：(（,，;；。]|\.(?:\s|$)|\s[-–—]\s|\s(?:at|for|is|costs?|from|with)\s|\s?[$¥￥€£]|每[晚天人月]|\s?\d+\s?元/;
const MAX_NAME_LENGTH = 60;

/** The names of the things that a message lists, in order; empty if it lists nothing. */
export function listedIn(message: string): string[] {
  const text = message.replace(/\*\*|__|`|\[\d+\]/g, "");
  const candidates = [
    [...text.matchAll(BULLET)].map((match) => match[1] ?? ""),
    tableRows(text),
    [...text.matchAll(NAMED_CELLS)].map(([row]) => nameOfRow(row)),
    text.split(INLINE_NUMBER).slice(1),
    ...sentences(text).map((sentence) => enumerated(sentence.text)),
  ];
  const items = candidates.find((found) => found.length > 1) ?? [];
  return items.map((item) =>
    (item.trim().split(DESCRIPTION)[0] ?? "").trim().slice(0, MAX_NAME_LENGTH),
  );
}

function tableRows(text: string): string[] {
  const cells = [...text.matchAll(TABLE_ROW)].map((match) => match[1] ?? "");
  return cells.filter((cell) => !/^[\s:-]+$/.test(cell)).slice(1);
}

function nameOfRow(row: string): string {
  const values = row.split(/[;；]/).map((cell) => cell.replace(/^[^:：]*[:：]/, "").trim());
  return values
    .filter((value) => !/^[$¥￥€£]?\d/.test(value))
    .slice(0, 2)
    .join(" ");
}

/** "We have a Garden Room, a Loft and a Suite", or 有标准间、大床房和套房. */
function enumerated(sentence: string): string[] {
  if (!OFFERING.test(sentence)) return [];
  const list = sentence
    .replace(ASIDE, "")
    .replace(/^.*(?::\s|：)/, "")
    .replace(/(?<=\d),(?=\d{3})/g, "");
  // In Chinese a comma parts clauses, so the list is the clause that has the conjunction.
  const clause = list.split("，").find((part) => CONJUNCTION.test(part));
  if (!clause && list === sentence) return [];
  const parts = (clause ?? list).split(SEPARATOR).map((part) => part.split(DESCRIPTION)[0] ?? "");
  return parts.flatMap((part, at) => {
    const subjects = subjectsOf(part);
    // The first part also holds the words that lead into the list.
    return (at === 0 ? subjects.at(-1) : subjects[0]) ?? [];
  });
}
