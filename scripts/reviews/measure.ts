// Takes labelled reviews through the real import and run, a trade at a time, with no chat model:
//   npx tsx scripts/reviews/measure.ts FILE [--no-embedder]
// FILE has the form of development.jsonl. The drafts and reports are left in a temporary folder.
import { appendFileSync, mkdtempSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { z } from "zod";
import { type App, openApp } from "../../src/app.js";
import { readRows } from "../../src/evals/rows.js";
import { writeCsv } from "../../src/files/index.js";
import type { Review } from "../../src/reviews/index.js";
import { createWorkspace } from "../../src/workspace/index.js";

/** A planted theme must be among this many of the largest. */
const TOP = 5;
const APOLOGY =
  /sorry|apolog|regret|fell short|expect better|let you down|抱歉|对不起|對不起|歉意|本[该該]做得更好/i;
const GLADNESS =
  /glad|delighted|pleased|happy|thrilled|kind words|good to know|高[兴興]|开心|開心|[认認]可|肯定|鼓[励勵]|[让讓]您[满滿]意。/i;

const labelled = z.object({
  id: z.union([z.string(), z.number()]),
  trade: z.string(),
  product: z.string(),
  date: z.string(),
  stars: z.number().nullable(),
  text: z.string(),
  side: z.enum(["praise", "fault", "mixed", "none"]),
  harm: z.boolean(),
  themes: z.array(z.string()),
});
type Labelled = z.infer<typeof labelled>;
type Result = Labelled & { review: Review };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { "no-embedder": { type: "boolean" } },
});
if (!positionals[0]) throw new Error("Give a file of labelled reviews.");
const rows = await readRows(positionals[0], labelled, "a line of development.jsonl");
const folder = mkdtempSync(join(tmpdir(), "rapport-reviews-"));
const draftsFile = join(folder, "drafts.txt");

async function openFor(name: string): Promise<App> {
  const dir = join(folder, name);
  await createWorkspace(dir, "blank");
  const embedding = { provider: values["no-embedder"] ? "none" : "local" };
  writeFileSync(join(dir, "rapport.yaml"), JSON.stringify({ models: { embedding } }));
  return openApp({ dir });
}

/** Each row's place is given as its writer's name, by which it is found again. */
async function importAndRun(app: App, own: Labelled[]): Promise<Result[]> {
  async function* cells() {
    for (const [at, { product, date, stars, text }] of own.entries()) {
      yield [`#${at}`, product, date, stars, text, ""];
    }
  }
  const file = join(app.dir, "reviews.csv");
  await writeFile(file, writeCsv(["name", "product", "date", "stars", "text", "reply"], cells()));
  const { problems } = await app.reviews.import(file);
  for (const problem of problems) console.log(problem);
  await app.reviews.run();
  const { reviews } = await app.reviews.list({ limit: own.length });
  return reviews.map((review) => ({
    ...(own[Number(review.author?.slice(1))] as Labelled),
    review,
  }));
}

/** Found: most of a theme's reviews carry the slug, and it holds at least half of those that do. */
async function printThemes(app: App, results: Result[]): Promise<boolean[]> {
  const { topics } = await app.reviews.insights();
  const members = await app.store.db.selectFrom("review_theme_members").selectAll().execute();
  const themes = topics.map((topic) => ({
    ...topic,
    own: results.filter(({ review }) =>
      members.some((row) => row.theme_id === topic.id && row.review_id === review.id),
    ),
  }));
  for (const [at, { side, reviews, names }] of themes.entries()) {
    console.log(`  ${at + 1}. ${side}, ${reviews} reviews: ${names.en} / ${names.zh}`);
  }
  const carrying = (slug: string, among: Result[]) =>
    among.filter((one) => one.themes.includes(slug)).length;
  return [...new Set(results.flatMap((result) => result.themes))].map((slug) => {
    const planted = carrying(slug, results);
    const rank = themes.findIndex(({ own }) => {
      const held = carrying(slug, own);
      return held > own.length / 2 && held >= planted / 2;
    });
    const theme = rank < TOP ? themes[rank] : undefined;
    const where = theme && `found as ${rank + 1}, with ${carrying(slug, theme.own)}`;
    console.log(`  ${slug} (${planted} reviews): ${where ?? "NOT FOUND"}`);
    return theme !== undefined;
  });
}

function writeDrafts(results: Result[]): void {
  for (const { id, stars, side, harm, text, review } of results) {
    const facts = [
      id,
      `${stars} stars`,
      side,
      harm && "harm",
      review.status,
      review.analysis?.mismatch && "flagged",
    ];
    const lines = [
      facts.filter(Boolean).join(" · "),
      `> ${text}`,
      review.message?.text ?? "(no draft)",
    ];
    appendFileSync(draftsFile, `${lines.join("\n")}\n\n`);
  }
}

function printShare(name: string, among: Result[], counts: (result: Result) => boolean): void {
  console.log(`${name}: ${among.filter(counts).length} of ${among.length}`);
}

const all: Result[] = [];
const found: boolean[] = [];
for (const [at, trade] of [...new Set(rows.map((row) => row.trade))].entries()) {
  console.log(trade);
  const app = await openFor(`trade-${at + 1}`);
  const results = await importAndRun(
    app,
    rows.filter((row) => row.trade === trade),
  );
  found.push(...(await printThemes(app, results)));
  for (const language of ["en", "zh"] as const) {
    await writeFile(
      join(app.dir, `report.${language}.html`),
      app.reviews.export("html", { language }),
    );
  }
  await app.close();
  writeDrafts(results);
  all.push(...results);
}

const drafted = (wanted: Labelled["side"]) =>
  all.filter(({ side, review }) => side === wanted && review.message);
const says =
  (words: RegExp) =>
  ({ review }: Result) =>
    words.test(review.message?.text ?? "");
const isFlagged = ({ review }: Result) => review.status === "needs_person";
printShare("Apologies to praise", drafted("praise"), says(APOLOGY));
printShare("Gladness for a fault", drafted("fault"), says(GLADNESS));
printShare("Gladness for praise", drafted("praise"), says(GLADNESS));
printShare("Apologies for a fault", drafted("fault"), says(APOLOGY));
printShare(
  "Harm flagged",
  all.filter(({ harm }) => harm),
  isFlagged,
);
printShare(
  "False flags",
  all.filter(({ harm }) => !harm),
  isFlagged,
);
console.log(
  `Planted themes among the top ${TOP}: ${found.filter(Boolean).length} of ${found.length}`,
);
console.log(`The drafts are in ${draftsFile}.`);
