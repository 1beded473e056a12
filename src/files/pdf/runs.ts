import { type Box, boxAround, centreOf, contains, heightOf, widthOf } from "../formats/box.js";
import { addressAfter, raised, struck } from "../formats/plain-text.js";
import type { Glyph, Run } from "./types.js";

// Lengths are in font sizes.
const WORD_GAP = 0.17;
const COLUMN_GAP = 1.1;
const LEAST_RISE = 0.15;
/** What belongs to the text after it however far off it stands, as accountants' signs do. */
const LEAD = /^(?:[•·▪●◦]|\d{1,3}[.)、]|\p{Sc}|\[[x ]\])$/u;
const DASH = /^[-–]$/;
const WIDE = /^[\p{Script=Han}\u3000-\u303f\uff00-\uffef]{2}$/u;

/** Splits a list wherever an item does not go on from the group before it. */
export function groupsOf<Item>(
  items: Item[],
  continues: (group: Item[], last: Item, item: Item) => boolean,
): Item[][] {
  const groups: Item[][] = [];
  for (const item of items) {
    const group = groups.at(-1);
    const last = group?.at(-1);
    if (group && last !== undefined && continues(group, last, item)) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

export function medianOf(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
}

/** A line through the middle of a glyph strikes it out. Under it, it is an underline. */
export function isStruck(glyph: Glyph, rules: Box[]): boolean {
  const [x] = centreOf(glyph);
  const [highest, lowest] = [glyph.baseline - glyph.size * 0.5, glyph.baseline - glyph.size * 0.15];
  return rules.some(
    ({ left, right, top, bottom }) => top > highest && bottom < lowest && left < x && x < right,
  );
}

function continuesRun(run: Glyph[], last: Glyph, glyph: Glyph, walls: Box[]): boolean {
  const size = Math.max(last.size, glyph.size);
  const gap = (glyph.left - last.right) / size;
  if (Math.abs(glyph.baseline - last.baseline) > size * 0.6) return false;
  // An accent or the letters of a ligature share the place of the glyph before.
  if (glyph.left < last.left - size * 0.6) return false;
  const [[from], [to, y]] = [centreOf(last), centreOf(glyph)];
  const between = (wall: Box) => contains({ ...wall, left: from, right: to }, [wall.left, y]);
  if (gap > 0.05 && walls.some(between)) return false;
  const lead = run.length <= 4 ? run.map(({ text }) => text).join("") : "";
  return (
    gap <= COLUMN_GAP ||
    LEAD.test(lead) ||
    (DASH.test(lead) && /\p{L}/u.test(glyph.text) && gap < 2)
  );
}

/** Letters that are set at even steps have wide gaps beside the narrow ones, and are still one word. */
function isEvenlyStepped(glyphs: Glyph[], at: number): boolean {
  const stepTo = (to: number) =>
    (glyphs[to]?.left ?? Number.NaN) - (glyphs[to - 1]?.left ?? Number.NaN);
  const isEven = (other: number) => Math.abs(stepTo(other) - stepTo(at)) < 0.01;
  return (isEven(at - 1) || isEven(at + 1)) && stepTo(at) < (glyphs[at]?.size ?? 0);
}

function isSpaced(glyphs: Glyph[], at: number): boolean {
  const [before, glyph] = [glyphs[at - 1], glyphs[at]];
  if (!before || !glyph) return false;
  const pair = before.text.slice(-1) + glyph.text.slice(0, 1);
  if (WIDE.test(pair) || /^\p{Sc}$/u.test(before.text)) return false;
  // OCR cuts Chinese into words, with no spaces between them.
  if (glyph.ocr && /\p{Script=Han}|[,，。]$/u.test(pair)) return false;
  if (glyph.space === "typed") return true;
  const isWide = glyph.left - before.right > Math.max(before.size, glyph.size) * WORD_GAP;
  if (!/^\p{L}{2}$/u.test(pair)) return isWide;
  // The hook of an f reaches across the gap after it.
  return (
    (isWide || (glyph.space === "guessed" && before.text.endsWith("f"))) &&
    !isEvenlyStepped(glyphs, at)
  );
}

function textOf(glyphs: Glyph[], main: Glyph): string {
  const pieces = glyphs.map((glyph, at) => {
    const isRaised = !glyph.ocr && main.baseline - glyph.baseline > main.size * LEAST_RISE;
    const space = isSpaced(glyphs, at) ? " " : "";
    return {
      struck: glyph.struck,
      href: glyph.href,
      text: space + (isRaised ? raised(glyph.text) : glyph.text),
    };
  });
  const spans = groupsOf(pieces, (_, a, b) => a.struck === b.struck && a.href === b.href);
  return spans
    .map((span) => {
      const text = span.map((piece) => piece.text).join("");
      return (span[0]?.struck ? struck(text) : text) + addressAfter(text, span[0]?.href ?? "#");
    })
    .join("");
}

function runOf(glyphs: Glyph[], order: number): Run {
  const main = glyphs.reduce((most, glyph) => (glyph.size > most.size * 1.05 ? glyph : most));
  return {
    ...boxAround(glyphs),
    text: textOf(glyphs, main),
    baseline: main.baseline,
    size: Math.round(medianOf(glyphs.map(({ size }) => size)) * 2) / 2 || 1,
    bold: glyphs.every(({ bold }) => bold),
    ocr: glyphs.some(({ ocr }) => ocr),
    order,
  };
}

/** Joins glyphs that are drawn one after the other and stand side by side. */
export function runsOf(glyphs: Glyph[], rules: Box[]): Run[] {
  const walls = rules.filter((rule) => heightOf(rule) > widthOf(rule));
  return groupsOf(glyphs, (run, last, glyph) => continuesRun(run, last, glyph, walls)).map(runOf);
}
