import fc from "fast-check";
import { expect, test } from "vitest";
import { openTestApp } from "../../../testing/app.js";
import { csvFile } from "../../../testing/imports.js";
import { modelDown, scriptedByPurpose } from "../../../testing/models.js";
import { dot } from "../../search/index.js";
import { isRising } from "../results/tallies.js";
import { clustersOf, unit } from "./cluster.js";
import { Pool } from "./pool.js";

const ZIPS = ["The zip is flimsy.", "The zip broke on Monday.", "An awful zip that jams."];
const HOODS = ["The hood is too small.", "A useless hood in wind.", "The hood is badly cut."];
const POCKETS = [
  "The pockets are great.",
  "I love the deep pockets.",
  "Excellent pockets for maps.",
];

async function open(options = {}) {
  const app = await openTestApp(options);
  async function add(
    texts,
    { stars = 2, date = "2026-01-05", product = "Shell", customer = "" } = {},
  ) {
    const rows = texts.map((text) => [text, stars, date, product, customer, "Yes"].join());
    await app.reviews.import(csvFile(["review,stars,date,product,customer id,reply", ...rows]));
    await app.reviews.run();
    return app.reviews.insights();
  }
  const named = async (word) =>
    (await app.reviews.insights()).topics.find(({ topic }) => topic.toLowerCase().includes(word));
  return { ...app, add, named };
}

test("themes need three reviews, keep their side, and are counted by product and month", async () => {
  const { add, named, reviews } = await open();
  expect(await add(ZIPS.slice(0, 2))).toMatchObject({ topics: [], fix: [] });
  await add(POCKETS, { stars: 5 });
  await add([ZIPS[2], "Highly recommend.", "Never again."], {
    date: "2026-02-05",
    product: "Parka",
  });
  expect(await named("zip")).toMatchObject({
    side: "fault",
    reviews: 3,
    advice: "fix",
    praise: [],
    complaints: expect.arrayContaining([ZIPS[0]]),
    scopes: [
      { scope: "Shell", reviews: 2 },
      { scope: "Parka", reviews: 1 },
    ],
    trend: [
      { month: "2026-01", reviews: 2 },
      { month: "2026-02", reviews: 1 },
    ],
  });
  expect(await named("pockets")).toMatchObject({
    side: "praise",
    advice: "advertise",
    complaints: [],
  });
  expect(await reviews.insights({ scope: "Parka" })).toMatchObject({
    topics: [{ reviews: 1 }],
    fix: [],
  });
});

test("the team's names and merges outlast new imports, and a merge can be undone", async () => {
  const { add, named, reviews } = await open();
  await add([...ZIPS, ...HOODS]);
  await add(POCKETS, { stars: 5 });
  const [zip, hood, pockets] = [await named("zip"), await named("hood"), await named("pockets")];
  await reviews.changeTheme(zip.id, { names: { en: "Construction" } });
  await reviews.changeTheme(hood.id, { mergeInto: zip.id });
  for (const mergeInto of [hood.id, pockets.id]) {
    await expect(reviews.changeTheme(zip.id, { mergeInto })).rejects.toMatchObject({
      code: "themes_not_mergeable",
    });
  }
  const { topics } = await add(["My zip is terrible.", "That hood is dreadful."]);
  expect(topics).toMatchObject([
    { id: zip.id, names: { en: "Construction", zh: "Construction" }, reviews: 8, merged: 1 },
    { id: pockets.id, topic: pockets.topic },
  ]);
  await reviews.changeTheme(zip.id, { separate: true });
  expect(await named("hood")).toMatchObject({ id: hood.id, reviews: 4 });
});

test("deleting and erasing reach a theme's name and quotes", async () => {
  const chat = scriptedByPurpose({
    "reviews.analyze": modelDown(),
    "reviews.theme": [{ object: { en: "Zip fails at Xanadu", zh: "拉链易坏" } }],
  });
  const { add, reviews, customers, store } = await open({ chat });
  const kept = async () =>
    JSON.stringify([
      await store.db.selectFrom("review_themes").selectAll().execute(),
      await reviews.insights(),
    ]);
  const ana = await customers.ensure("ana");
  await add(["The zip broke at xanadu."], { customer: "ana" });
  expect((await add(ZIPS)).topics).toMatchObject([
    { topic: "Zip fails at Xanadu", namedBy: "model" },
  ]);
  await customers.erase(ana);
  expect(await kept()).not.toMatch(/xanadu/i);

  const [{ topic }] = (await reviews.insights()).topics;
  const source = (await reviews.list()).reviews.find(({ text }) =>
    text.toLowerCase().includes(topic.toLowerCase()),
  );
  await reviews.delete(source.id);
  expect(await kept()).not.toContain(topic);
});

test.each([
  [{ recent: 6, before: 1 }, { recent: 12, before: 30 }, true],
  [{ recent: 2, before: 0 }, { recent: 4, before: 30 }, false],
  [{ recent: 30, before: 3 }, { recent: 300, before: 30 }, false],
  [{ recent: 9, before: 0 }, { recent: 20, before: 0 }, false],
])("%o of %o is rising: %s", (theme, all, rising) => expect(isRising(theme, all)).toBe(rising));

test("clustering loses no point, and leaves no two clusters alike enough to join", async () => {
  const vector = fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 3, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.array(vector, { maxLength: 30 }), async (vectors) => {
      const points = vectors.map((one, at) => ({
        review: `${at}`,
        vector: unit(Float32Array.from(one)),
      }));
      const clusters = await clustersOf(points, 0.5);
      expect(new Set(clusters.flat())).toEqual(new Set(points));
      for (const [a, b] of clusters.flatMap((a, at) => clusters.slice(0, at).map((b) => [a, b]))) {
        const total = a
          .flatMap((x) => b.map((y) => dot(x.vector, y.vector)))
          .reduce((sum, one) => sum + one);
        expect(total / (a.length * b.length)).toBeLessThan(0.501);
      }
    }),
    { seed: 2, numRuns: 60 },
  );
});

test("the pool stays bounded, and holds the newest and a spread of the rest", () => {
  const pool = new Pool<number>(100);
  for (let item = 0; item < 100_000; item++) pool.add(item);
  expect(pool.items.length).toBeLessThanOrEqual(200);
  expect(pool.items.at(-100)).toBe(99_900);
  expect(new Set(pool.items.map((item) => Math.floor(item / 10_000))).size).toBe(10);
});
