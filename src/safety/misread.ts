import { plain } from "./plain.js";
import { ruleSet } from "./rules.js";

const misreadRules = ruleSet("misread");
const clauseEnd = /(?<=[,.?!\n])(?![,.?!])/;

const rulesHit = (text: string): string[] => misreadRules(plain(text)).map(({ rule }) => rule);

/** Said outright, or shown by puzzlement together with an everyday matter. */
export function saysMisread(text: string): boolean {
  const hit = rulesHit(text);
  return hit.includes("misread") || (hit.includes("puzzled") && hit.includes("everyday"));
}

/** What a message says besides its protest, which may echo the alarm: "A suicide hotline?" */
export function withoutProtest(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[。;]/g, ".")
    .split(clauseEnd)
    .flatMap((clause) => {
      const hits = misreadRules(plain(clause));
      if (hits.some(({ rule }) => rule === "misread")) return [];
      const puzzled = hits.find(({ rule }) => rule === "puzzled");
      return puzzled ? plain(clause).replace(puzzled.cue, "") : clause;
    })
    .filter((clause) => /[^\s,.?!]/.test(clause))
    .join("")
    .trim();
}
