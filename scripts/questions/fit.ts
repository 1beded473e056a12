// Fits the two classifiers of src/questions, which read terms alone.
//   npx tsx scripts/questions/fit.ts
import { type Example, fitClassifier, saveClassifier } from "../../src/classify/index.js";
import { CLAUSES_FILE, describeGap } from "../../src/questions/clauses.js";
import { describeToken, ROLES_FILE } from "../../src/questions/roles.js";
import { isWord, tokensOf } from "../../src/questions/tokens.js";
import {
  type Piece,
  reworded,
  runTogether,
  withQuestionMark,
  writtenExamples,
} from "./examples.js";

const REWORDINGS = 3;
const MESSAGES = 2500;
/** A thing that is missed makes a new question look like a follow-up, which is the worse mistake. */
const NAMING_WEIGHT = 3;
/** Clauses open far less often than they go on. */
const OPENING_WEIGHT = 2.5;
const CREDIT = "Fitted on model-written examples.";

/** The example's tokens, each with the piece that it starts in and the count of breaks before it. */
function labelled(pieces: Piece[]) {
  let [end, breaks] = [0, 0];
  const placed = pieces.map(({ text, role }) => {
    end += text.length;
    breaks += Number(role === "break");
    return { end, role, breaks };
  });
  const tokens = tokensOf(pieces.map(({ text }) => text).join(""));
  return { tokens, places: tokens.map(({ start }) => placed.find((piece) => piece.end > start)) };
}

function roleExamples(pieces: Piece[]): Example[] {
  const { tokens, places } = labelled(pieces);
  return places.map((place, at) => {
    const label = place?.role ?? "other";
    const weight = label === "other" ? 1 : NAMING_WEIGHT;
    return { ...describeToken(tokens, at, places[at - 1]?.role), label, weight };
  });
}

function gapExamples(pieces: Piece[]): Example[] {
  const { tokens, places } = labelled(pieces);
  let from = 0;
  return tokens.flatMap((token, at) => {
    if (at === 0 || !isWord(token)) return [];
    const opens = places[at]?.breaks !== places[from]?.breaks;
    const example = {
      ...describeGap(tokens, at, from),
      label: opens ? "opens" : "inside",
      weight: opens ? OPENING_WEIGHT : 1,
    };
    if (opens) from = at;
    return example;
  });
}

const roles: Example[] = [];
const gaps: Example[] = [];
for (const language of ["en", "zh"] as const) {
  const written = writtenExamples(language);
  const rewordings = Array.from({ length: REWORDINGS }, () =>
    written.map((example) => withQuestionMark(reworded(example, written, language))),
  );
  const alone = [...written, ...rewordings.flat()];
  const together = Array.from({ length: MESSAGES }, () => runTogether(written, language));
  roles.push(...alone.flatMap(roleExamples));
  gaps.push(...[...alone, ...together].flatMap(gapExamples));
}
saveClassifier(ROLES_FILE, await fitClassifier(roles, { cost: 1, minCount: 5 }), CREDIT);
saveClassifier(CLAUSES_FILE, await fitClassifier(gaps, { cost: 1, minCount: 10 }), CREDIT);
