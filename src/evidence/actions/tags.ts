import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { allMatches, fold, rangeOf } from "../../text/index.js";

/** A word that belongs to one of the classes in tags.yaml. */
export interface Tag {
  name: string;
  group: "grammar" | "subjects" | "actions" | "objects";
  start: number;
  end: number;
}

type Matcher = Pick<Tag, "name" | "group"> & { pattern: RegExp };

const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}¿]/u;
const LETTER = String.raw`[\p{Script=Latin}\p{Script=Cyrillic}]`;

function patternOf(list: string): RegExp {
  const entries = fold(list)
    .split(/\s+/)
    .map((entry) => entry.replaceAll("*", `${LETTER}{0,20}`).replaceAll("_", " "));
  const words = entries.filter((entry) => !UNSPACED.test(entry));
  const whole = words.length > 0 ? [`(?<!${LETTER})(?:${words.join("|")})(?!${LETTER})`] : [];
  return new RegExp([...whole, ...entries.filter((entry) => UNSPACED.test(entry))].join("|"), "gu");
}

let matchers: Matcher[] | undefined;

function load(): Matcher[] {
  const file = readFileSync(new URL("./tags.yaml", import.meta.url), "utf8");
  const groups: Record<Tag["group"], Record<string, string>> = parse(file);
  return Object.entries(groups).flatMap(([group, lists]) =>
    Object.entries(lists).map(([name, list]) => ({
      name,
      group: group as Tag["group"],
      pattern: patternOf(list),
    })),
  );
}

/** The tags of a folded text, in its order. A word may have several. */
export function tagsIn(folded: string): Tag[] {
  matchers ??= load();
  return matchers
    .flatMap(({ name, group, pattern }) =>
      allMatches(folded, pattern).map((match) => ({ name, group, ...rangeOf(match) })),
    )
    .sort((a, b) => a.start - b.start);
}
