import { entriesOf, type Found, Glossary, readData } from "./glossary.js";

const STRENGTH = { rave: 3, praise: 2, mild: 1, lukewarm: -0.7, complaint: -2, outrage: -3 };
const DEGREE = { very: 1.25, slightly: 0.6, plain: 1 };
/** In tokens: how far back a "not" or a "very" reaches. */
const REACH = { not: 3, very: 1, slightly: 1 };
const STOP = /[,.;!?。、]/;

type Kind = keyof typeof STRENGTH | keyof typeof DEGREE | "not";

export interface Opinion {
  phrase: string;
  /** From about -4 to 4. */
  value: number;
  negated: boolean;
}

let glossary: Glossary<Kind> | undefined;

function isOpinion(kind: Kind): kind is keyof typeof STRENGTH {
  return kind in STRENGTH;
}

function load(): Glossary<Kind> {
  const lists = readData<Record<Kind, string>>(new URL("./opinions.yaml", import.meta.url));
  return new Glossary(Object.entries(lists).map(([kind, list]) => [kind as Kind, entriesOf(list)]));
}

/** "Not great" is a mild complaint, "not good" a plain one, and "not bad" faint praise. */
function negate(strength: number): number {
  if (strength < 0) return strength === STRENGTH.lukewarm ? -1.5 : 0.8;
  return strength === STRENGTH.rave ? -1.2 : -2;
}

export function opinionsIn(tokens: readonly string[]): Opinion[] {
  glossary ??= load();
  const opinions: Opinion[] = [];
  let modifiers: Found<Kind>[] = [];
  for (const found of glossary.find(tokens)) {
    const { meaning, phrase, from } = found;
    if (!isOpinion(meaning)) {
      modifiers = [...modifiers.slice(-REACH.not), found];
      continue;
    }
    const follows = (kind: keyof typeof REACH): boolean =>
      modifiers.some(
        ({ meaning, to }) =>
          meaning === kind &&
          from - to <= REACH[kind] &&
          !STOP.test(tokens.slice(to, from).join("")),
      );
    const negated = follows("not");
    const degree = (["slightly", "very"] as const).find(follows);
    const plain = STRENGTH[meaning] * DEGREE[degree ?? "plain"];
    opinions.push({ phrase, value: negated ? negate(STRENGTH[meaning]) : plain, negated });
    modifiers = [];
  }
  return opinions;
}

/** From -1 to 1. */
export function leaningOf(opinions: readonly Opinion[]): number {
  const total = opinions.reduce((sum, { value }) => sum + value, 0);
  return total / Math.hypot(total, 2);
}
