import { parse } from "csv-parse/sync";
import fc from "fast-check";
import PostalMime from "postal-mime";
import sharp from "sharp";
import { expect, test } from "vitest";
import { openTestApp } from "../../../testing/app.js";
import { runCampaign, SHOP, scriptedWriter, textsIn, writing } from "../../../testing/campaigns.js";

const CHANNELS = [
  "email",
  "article",
  "google-search",
  "google-display",
  "meta",
  "xiaohongshu",
  "wechat",
  "note",
];

test("a compliant writer exports every channel, in both languages", {
  timeout: 120_000,
}, async () => {
  const branded = {
    "rapport.yaml": `${SHOP["rapport.yaml"]}\nassets: { logo: logo.svg, colour: "#ffe600" }`,
    "logo.svg":
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>',
  };
  const app = await openTestApp({ chat: scriptedWriter(), files: { ...SHOP, ...branded } });
  const { id, pieces } = await runCampaign(app, { channels: CHANNELS, languages: ["en", "zh"] });
  const { files, exported, leftOut } = await app.campaigns.export(id);
  const texts = await textsIn(files);
  expect(leftOut).toEqual([]);
  expect(exported).toHaveLength(18);
  expect(pieces.filter(({ id }) => /email.*en/.test(id)).map(({ date }) => date)).toEqual([
    "2027-02-24",
    "2027-03-01",
    "2027-03-08",
  ]);

  for (const [path, text] of texts) {
    const [, piece, part] = /^(.+)\/(\w)\./.exec(path) ?? [];
    const links = text.match(/https:\/\/example\.com[^\s"<]*/g) ?? [];
    if (path !== "manifest.json")
      for (const link of links)
        expect(link).toContain(
          piece ? `utm_content=kettle-${piece}-${part}` : "utm_content=kettle-",
        );
    expect(links.length, path).toBeGreaterThan(0);
  }

  const email = await PostalMime.parse(files.get("email-2-zh/b.eml"));
  expect(email).toMatchObject({
    subject: "好好泡杯茶",
    from: { name: "Willow", address: "hello@example.com" },
  });
  expect(email.attachments.map(({ filename }) => filename)).toEqual([
    "shared-1200x600.png",
    "logo.png",
  ]);
  expect(email.html).toMatch(/cid:logo\.png.*background: #ffe600; color: #111111/s);
  for (const body of [email.text, email.html])
    expect(body).toMatch(/1 Mill Lane, Bath.*\{\{unsubscribe_url\}\}/s);
  expect(texts.get("email-2-en/a.txt")).toContain(
    "costs $49.\n\nGreen tea\n\n- Cooler water\n- A softer cup",
  );
  expect(JSON.parse(texts.get("article-1-zh/a.json")).slug).toBe("liu-ye-shui-hu");

  const ads = parse(texts.get("google-ads.csv"), { columns: true, bom: true });
  expect(ads).toHaveLength(8);
  expect(ads[0]).toMatchObject({
    "Ad type": "Responsive search ad",
    "Headline 3": "A calm cup",
    "Path 1": "kettle",
    Labels: "kettle-google-search-1-en-a",
  });
  expect(texts.get("calendar.ics").match(/BEGIN:VEVENT/g)).toHaveLength(18);
  expect(texts.get("calendar.ics")).toContain("DTSTART;VALUE=DATE:20270219");

  const { claims } = JSON.parse(texts.get("manifest.json")).variants.find(
    ({ piece }) => piece === "article-1-en",
  );
  expect(claims).toMatchObject([
    {
      claim: "45 minutes",
      evidence: [{ kind: "document", source: expect.stringContaining("kettle.md") }],
    },
    { claim: "$49", evidence: [{ kind: "brief", quote: "$49" }] },
  ]);
  for (const [, path] of texts.get("index.html").matchAll(/src="([^"]+)"/g))
    expect(files.has(path), path).toBe(true);
});

test("whatever a person or a model writes, no export holds a violation", {
  timeout: 120_000,
}, async () => {
  const email = `title: Mail\nformat: email\nvariants: 1\nfields:\n${["subject", "preheader", "headline", "button"].map((name) => `  ${name}: { about: it, max: 60 }\n`).join("")}  body: { about: it, max: 300, text: markdown }`;
  const ad =
    "title: Ad\nformat: google-search\nvariants: 1\nfields:\n  headlines: { about: it, max: 30, count: cjk-double, items: { min: 1, max: 3 } }\n  descriptions: { about: it, max: 90, items: { min: 1, max: 2 } }";
  const files = { ...SHOP, "channels/mail.yaml": email, "channels/ad.yaml": ad };
  const app = await openTestApp({ chat: scriptedWriter(), files });
  const { id, pieces } = await runCampaign(app, { channels: ["mail", "ad", "note"] });

  const harmless = fc.constantFrom("tea", "a warm cup", "$49", "**calm**", "&", '"', ",", "3 < 4");
  const harmful = fc.constantFrom(
    ...[
      "cheap",
      "CHEAP",
      "ｃｈｅａｐ",
      "ch\u200beap",
      "ch**ea**p",
      "ch&#101;ap",
      "Hurry",
      "最佳",
      "$777",
    ],
    ...[
      "<!-- cheap -->",
      "<!--",
      "-->",
      "[a](cheap)",
      "[a][cheap]",
      '[a](https://example.com/kettle "cheap")',
      "<script>",
    ],
    ...["https://example.org/x", "[a](javascript:go())", "\nBcc: x", "=1+1"],
  );
  const text = fc
    .array(fc.oneof({ arbitrary: harmless, weight: 3 }, harmful), { minLength: 1, maxLength: 3 })
    .map((words) => words.join(" "));
  const places = pieces
    .filter(({ channel }) => channel !== "note")
    .flatMap((piece) => Object.keys(piece.revisions[0].copy.a).map((field) => ({ piece, field })));
  const outcomes = new Set();

  const property = fc.asyncProperty(
    fc.constantFrom(...places),
    text,
    async ({ piece, field }, written) => {
      const copy = { a: { ...piece.revisions[0].copy.a, [field]: written } };
      outcomes.add((await app.campaigns.edit(id, piece.id, { copy, by: "Ana" })).status);
      const { files } = await app.campaigns.export(id);
      for (const [path, content] of await textsIn(files)) {
        const read = content.normalize("NFKC").replace(/\u200b|\*|<\/?strong>/g, "");
        expect(read, path).not.toMatch(
          /ch(e|&(amp;)?#101;)ap|hurry|最佳|\$777|<script|javascript:|example\.org/i,
        );
      }
      for (const row of parse(files.get("google-ads.csv") ?? "", { columns: true, bom: true })) {
        expect(row["Headline 1"]).toMatch(/^[^='\n].{0,29}$/);
      }
    },
  );
  await fc.assert(property, { seed: 8, numRuns: 70 });
  expect(outcomes).toEqual(new Set(["ready", "blocked"]));
});

test.each([
  ["Steam over a cup", false, true],
  ["Steam over a cup", true, false],
  ["The Willow kettle on a table", false, false],
  ["Our shop at dusk", false, false],
])(
  "a picture of %j, planned as real: %s, may be generated: %s",
  async (picture, real, generated) => {
    const channel =
      "title: Post\nvariants: 3\ntests: [pictureStyle]\npictures: [{ width: 200, height: 200 }]\nfields:\n  title: { about: it, max: 50 }\n  picture: { about: it, max: 50 }";
    const chat = scriptedWriter({
      "campaign.plan": { object: { arc: [], evidence: [], picture, real } },
      "campaign.write": {
        object: Object.fromEntries(
          [..."abc"].map((part) => [part, { title: `Tea ${part}`, picture }]),
        ),
      },
    });
    const app = await openTestApp({ chat, files: { ...SHOP, "channels/post.yaml": channel } });
    const bytes = await sharp({
      create: { width: 200, height: 200, channels: 3, background: "teal" },
    })
      .png()
      .toBuffer();
    app.assets.register({
      name: "painter",
      make: async () => ({ kind: "generated", bytes, mediaType: "image/png", alt: picture }),
    });
    const {
      pieces: [piece],
    } = await runCampaign(app, { channels: ["post"] });
    expect(piece.pictures.map(({ kind }) => kind)).toEqual(
      piece.variants.map(({ attributes }) =>
        generated && attributes.pictureStyle !== "photo" ? "generated" : "card",
      ),
    );
    const { variants } = (await app.learning.report(piece.campaign)).tests[0];
    expect(variants.filter(({ attributes }) => attributes.pictureStyle)).toHaveLength(
      generated ? 2 : 0,
    );
  },
);

test("in China a piece says that AI wrote it", async () => {
  const chat = scriptedWriter({ "campaign.write": writing({ text: "好好泡杯茶" }) });
  const app = await openTestApp({ chat, files: { ...SHOP, "rapport.yaml": "region: CN" } });
  const { id } = await runCampaign(app, { channels: ["note"], languages: ["zh"] });
  expect((await app.campaigns.export(id)).files.get("note-1-zh/a.txt")).toContain(
    "本内容由 AI 生成",
  );
});
