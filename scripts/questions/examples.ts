import { readFileSync } from "node:fs";
import { seededRandom } from "../../src/classify/regression.js";
import type { Role } from "../../src/questions/roles.js";

/** A stretch of an example. A `break` parts two clauses, and has no text. */
export interface Piece {
  text: string;
  role: Role | "break";
}

export type Language = "en" | "zh";

const MARKED = /(\[[^\]]+\]|\{[^}]+\}|<[^>]+>|\([^)]+\)|\|)/;
const ROLES: Record<string, Role> = { "[": "thing", "{": "detail", "<": "reference", "(": "again" };

/** What people put between two clauses: how the first ends, and how the second opens. */
const JOINTS: Record<Language, { ends: string[]; opens: string[] }> = {
  en: {
    ends: [" ", " ", " ", ", ", "? ", "? ", ". ", "\n", "?? "],
    opens: ["", "", "", "and ", "and ", "and ", "also ", "oh and ", "and also ", "plus ", "btw "],
  },
  zh: {
    ends: ["", "", " ", " ", "，", "，", "？", "？", "。", "\n"],
    opens: ["", "", "", "", "还有", "另外", "对了", "顺便问下", "然后", "再问下"],
  },
};

const random = seededRandom();
const pick = <Item>(items: readonly Item[]): Item =>
  items[Math.floor(random() * items.length)] as Item;

function piecesOf(line: string): Piece[] {
  return line.split(MARKED).map((written) => {
    const role = ROLES[written.charAt(0)];
    if (written === "|") return { text: "", role: "break" };
    return role ? { text: written.slice(1, -1), role } : { text: written, role: "other" };
  });
}

export function writtenExamples(language: Language): Piece[][] {
  return ["examples", "everyday"]
    .flatMap((name) =>
      readFileSync(new URL(`${name}.${language}.txt`, import.meta.url), "utf8").split("\n"),
    )
    .filter((line) => line && !line.startsWith("#"))
    .map(piecesOf);
}

/** A word that no example holds, as most of a real shop's words are. */
function madeUpWord(language: Language): string {
  const length = 1 + Math.floor(random() * 3);
  const part = (): string =>
    language === "zh"
      ? String.fromCharCode(0x4e00 + Math.floor(random() * 0x5000))
      : ` x${Math.floor(random() * 1e6)
          .toString(26)
          .replace(/\d/g, "q")}`;
  return Array.from({ length: language === "zh" ? length + 1 : length }, part)
    .join("")
    .trim();
}

/** "To Japan" keeps its "to", and gets a place that no example holds. */
function rewordedDetail(detail: Piece, another: Piece, language: Language): Piece {
  const chance = random();
  if (chance > 0.5) return detail;
  if (chance > 0.2) return another;
  return {
    ...detail,
    text: detail.text.replace(/(?<=^(?:to|in|for) |^到).+/, madeUpWord(language)),
  };
}

/** The example about something else, so that the fit learns from the words around a thing. */
export function reworded(example: Piece[], all: Piece[][], language: Language): Piece[] {
  const like = (role: Piece["role"]): Piece =>
    pick(all).find((one) => one.role === role) ?? like(role);
  const pieces = example.map((piece) => {
    if (piece.role === "detail") return rewordedDetail(piece, like("detail"), language);
    if (piece.role !== "thing") return piece;
    return random() < 0.5 ? like("thing") : { ...piece, text: madeUpWord(language) };
  });
  const last = pieces.at(-1) as Piece;
  const unended = { ...last, text: last.text.replace(/[?？]$/, "") };
  return [...pieces.slice(0, -1), unended];
}

export function withQuestionMark(example: Piece[]): Piece[] {
  return random() < 0.4 ? [...example, { text: "?", role: "other" }] : example;
}

/** Two or three examples run together as one message. */
export function runTogether(all: Piece[][], language: Language): Piece[] {
  const { ends, opens } = JOINTS[language];
  const clause = (): Piece[] => reworded(pick(all), all, language);
  const next = (): Piece[] => [
    { text: pick(ends), role: "other" },
    { text: "", role: "break" },
    { text: pick(opens), role: "other" },
    ...clause(),
  ];
  return withQuestionMark([...clause(), ...next(), ...(random() < 0.25 ? next() : [])]);
}
