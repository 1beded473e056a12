import { fold, replaceRanges } from "../../text/index.js";
import type { Conversation } from "./conversation.js";
import type { UnsupportedFigure } from "./refusal.js";
import { type Grid, gridsOf } from "./sources/grids.js";
import type { Reply } from "./subjects/reply.js";
import { namingWords, wordsOf } from "./subjects/words.js";
import { mentionsIn } from "./values/stated.js";

/** Such a sentence may name a thing in order to set it apart. */
const CONTRASTS =
  /n't\b|\b(?:not|no|never|than|instead|unlike|but|or|if|also|too|other|only)\b|[不没无非比或但也另?]|如果/;
const PROPER_NAME = /^(?:\p{Lu}[\p{L}.'-]+ ?){1,3}$|^\p{sc=Han}{2,5}$/u;
const LONGEST_CELL = 40;

/** The name in each cell of a column, less the title that all share: "tutor Noor", 老师佩珊. */
function namesIn(column: string[]): string[] {
  const texts = column.map((cell) =>
    cell.length > LONGEST_CELL
      ? ""
      : replaceRanges(cell, mentionsIn(cell), () => "")
          .replace(/^[a-z ]+/, "")
          .trim(),
  );
  const title = /^\p{sc=Han}{2}/u.exec(texts[0] ?? "")?.[0] ?? "";
  const isShared = texts.every((text) => text.startsWith(title) && text.length > 3);
  return texts
    .map((text) => (isShared ? text.slice(title.length) : text))
    .map((name) => (PROPER_NAME.test(name) ? name : ""));
}

/** How often a text has a name. A weekday may be in the plural. */
function timesIn(text: string, name: string): number {
  const pattern = name.replaceAll(".", "\\.");
  return text.match(new RegExp(`(?<![A-Za-z])${pattern}s?(?![a-z])`, "g"))?.length ?? 0;
}

/** The rows of which a text has a word that no other row has, outside one column. */
function rowsNamed(text: string, grid: Grid, column: number, wordsIn = namingWords): number[] {
  const said = new Set(wordsIn(text));
  const words = grid.map((cells) => cells.filter((_, at) => at !== column).flatMap(wordsIn));
  const holders = (word: string): number => words.filter((row) => row.includes(word)).length;
  return words.flatMap((row, index) =>
    row.some((word) => said.has(word) && holders(word) === 1) ? index : [],
  );
}

function misnamed(
  grid: Grid,
  column: number,
  reply: Reply,
  { question, grounds }: Conversation,
): UnsupportedFigure[] {
  const names = namesIn(grid.map((cells) => cells[column] ?? ""));
  const given = [...new Set(names)].filter((name) => name && timesIn(reply.text, name) > 0);
  const [name] = given;
  if (!name || given.length > 1 || timesIn(question, name)) return [];
  const sentence = reply.sentences.find(({ text }) => timesIn(text, name) > 0);
  if (!sentence || CONTRASTS.test(fold(sentence.text))) return [];
  // A name that the sources also have elsewhere may be said for that other reason.
  const inColumn = names.filter((each) => each === name).length;
  if (timesIn(grounds.sources.join("\n"), name) > inColumn) return [];
  // "Enjoy your Sunday!" neither answers the question nor names a row.
  const isAnswer = sentence === reply.sentences[0];
  if (!isAnswer && rowsNamed(sentence.text, grid, column).length === 0) return [];
  const exchange = `${question}\n${reply.text}`;
  if (rowsNamed(exchange, grid, column, wordsOf).some((row) => names[row] === name)) return [];
  const [row = -1, another] = rowsNamed(exchange, grid, column);
  const [right, title] = [names[row], grid[row]?.[0]?.trim()];
  if (!right || another !== undefined) return [];
  const start = sentence.start + sentence.text.indexOf(name);
  const instruction = `"${name}" belongs to another row. For "${title}" the source gives ${right}.`;
  const span = { text: name, start, end: start + name.length };
  return [{ ...span, type: "name", fromCustomer: false, instruction }];
}

/** A person, a place or a weekday from one row, in a reply that speaks only of another row. */
export function misplacedNames(reply: Reply, conversation: Conversation): UnsupportedFigure[] {
  // The first column says what a row is, and a reply is free to bring up another.
  return [...new Set(conversation.grounds.sources)]
    .flatMap(gridsOf)
    .flatMap((grid) =>
      [...(grid[0] ?? []).keys()]
        .slice(1)
        .flatMap((column) => misnamed(grid, column, reply, conversation)),
    );
}
