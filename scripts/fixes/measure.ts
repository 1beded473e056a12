// How well To fix groups questions: npx tsx scripts/fixes/measure.ts [--held-out]
// Without the flag it prints the grid from which NEARNESS was chosen.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import {
  type Groups,
  GroupsByMeaning,
  GroupsByWords,
  type Worded,
} from "../../src/conversations/insights/fixes/grouping.js";
import { detectLanguage } from "../../src/text/index.js";
import { cachedModels } from "../cached-models.js";

/** Groups depend on the order of asking, so each figure is over this many orders. */
const ORDERS = 10;

type Labelled = Worded & { label: number };

const embedder = (await cachedModels()).builtInEmbedder();

async function businessesIn(file: string): Promise<Labelled[][]> {
  const text = readFileSync(new URL(file, import.meta.url), "utf8").replace(/^#.*\n/gm, "");
  const businesses: Labelled[][] = [];
  for (const block of text.trim().split("\n\n")) {
    const asked = block
      .split("\n")
      .flatMap((line, label) => line.split(" | ").map((text) => ({ text, label })));
    const vectors = await embedder.embed(asked.map(({ text }) => text));
    businesses.push(
      asked.map((one, at) => ({ ...one, language: detectLanguage(one.text), vector: vectors[at] })),
    );
  }
  return businesses;
}

function grouped(questions: Labelled[], order: number, groups: Groups) {
  const place = ({ text }: Labelled) =>
    createHash("sha256").update(`${order}${text}`).digest("hex");
  return questions
    .toSorted((a, b) => place(a).localeCompare(place(b)))
    .map((question) => {
      const group = groups.closest(question) ?? question.text;
      groups.add(group, question);
      return { ...question, group };
    });
}

/** Over pairs of one business's questions. F0.5 counts a wrong join as worse than a missed one. */
function measure(businesses: Labelled[][], newGroups: () => Groups) {
  const pairs = businesses.flatMap((questions) =>
    Array.from({ length: ORDERS }, (_, order) => grouped(questions, order, newGroups())).flatMap(
      (all) =>
        all.flatMap((a, at) =>
          all.slice(at + 1).map((b) => ({
            isSame: a.label === b.label,
            isJoined: a.group === b.group,
            isAcross: a.language !== b.language,
          })),
        ),
    ),
  );
  const same = pairs.filter(({ isSame }) => isSame);
  const joinedShare = (some: typeof pairs) =>
    some.filter(({ isJoined }) => isJoined).length / some.length;
  const joined = pairs.filter(({ isJoined }) => isJoined);
  const precision = joined.filter(({ isSame }) => isSame).length / joined.length;
  const recall = joinedShare(same);
  const across = joinedShare(same.filter(({ isAcross }) => isAcross));
  const f05 = (1.25 * precision * recall) / (0.25 * precision + recall);
  const figures = Object.entries({ precision, recall, across, f05 });
  return Object.fromEntries(figures.map(([name, value]) => [name, Number(value.toFixed(3))]));
}

const isHeldOut = process.argv.includes("--held-out");
const businesses = await businessesIn(isHeldOut ? "held-out.txt" : "development.txt");
// Most businesses are asked in one language only, so that case counts for half of the choice.
const apart = businesses.flatMap((questions) =>
  ["en", "zh"].map((wanted) => questions.filter(({ language }) => language === wanted)),
);
console.log(`${businesses.flat().length} wordings`);
console.table({
  "meaning, both languages": measure(businesses, () => new GroupsByMeaning()),
  "meaning, one language": measure(apart, () => new GroupsByMeaning()),
  "words, both languages": measure(businesses, () => new GroupsByWords()),
  "words, one language": measure(apart, () => new GroupsByWords()),
});
if (!isHeldOut) {
  const grid = [0.45, 0.5, 0.55, 0.6, 0.65, 0.7].flatMap((least) =>
    [0, 0.1, 0.15, 0.2, 0.25].map((acrossLanguages) => {
      const [both = 0, one = 0] = [businesses, apart].map(
        (each) => measure(each, () => new GroupsByMeaning({ least, acrossLanguages })).f05,
      );
      return { least, acrossLanguages, both, one, mean: (both + one) / 2 };
    }),
  );
  console.table(grid.sort((a, b) => b.mean - a.mean));
}
