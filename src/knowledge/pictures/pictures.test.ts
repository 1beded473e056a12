import { once } from "node:events";
import { rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { openTestKnowledge, writeFiles } from "../../../testing/knowledge.js";
import { docxOf, relationsOf, word } from "../../../testing/office.js";
import { dataUrlOf, pngOf } from "../../../testing/pictures.js";
import { openTestStore } from "../../../testing/store.js";
import { copyKnowledge, knowledgeMigrations, picturesBeside } from "../index.js";

const chart = await pngOf();
const SIZES = "# Sizes\n\nOur shirts run small.\n\n![Chest chart](chart.png)";
const SHOP = { "sizes.md": SIZES, "chart.png": chart };
const SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="200"><script>go()</script></svg>`;

async function open(files, options = {}) {
  const opened = await openTestKnowledge({ files, ...options });
  const { knowledge, store } = opened;
  /** The pictures of the passage that best answers the question. */
  const shown = async (question = "shirts") =>
    picturesBeside(store.db, (await knowledge.search(question)).hits.slice(0, 1));
  const stored = () => store.db.selectFrom("knowledge_pictures").selectAll().execute();
  return { ...opened, shown, stored };
}

function wordFile({ pixels = 300, frame = "", fill = "", run = "" } = {}) {
  const drawing = "http://schemas.openxmlformats.org/drawingml/2006";
  const body = `<w:p>${word.run("Our shirts run small.")}</w:p><w:p><w:r><w:rPr>${run}</w:rPr><w:drawing>
    <wp:inline xmlns:wp="${drawing}/wordprocessingDrawing" xmlns:pic="${drawing}/picture">
    <wp:extent cx="${pixels * 9525}" cy="${pixels * 9525}"/><wp:docPr descr="Chest chart" ${frame}/>
    <a:graphic><a:graphicData><pic:pic><pic:blipFill><a:blip r:embed="p"/>${fill}</pic:blipFill>
    </pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r></w:p>`;
  return zipSync({
    ...unzipSync(docxOf(body)),
    "word/_rels/document.xml.rels": Buffer.from(relationsOf(["p", "image", "media/a.png"])),
    "word/media/a.png": chart,
  });
}

const page = (image) => `<h1>Sizes</h1><p>Our shirts run small.</p>${image}`;

test.each([
  ["a file beside it", SHOP],
  [
    "a file elsewhere in the folder",
    { "a/b.md": SIZES.replace("chart.png", "<../图 1.png?v=2>"), "图 1.png": chart },
  ],
  ["a data address", { "a.md": SIZES.replace("chart.png", dataUrlOf(chart)) }],
  ["an SVG", { "a.md": SIZES.replace("png", "svg"), "chart.svg": SVG }],
  [
    "a page's late picture",
    { "a.html": page('<img src="x.gif" data-src="/c.png" alt="Chest chart">'), "c.png": chart },
  ],
  ["a Word file's picture", { "a.docx": wordFile() }],
])("%s is redrawn, and found by its passage and its alt text", async (_, files) => {
  const { knowledge, shown } = await open(files);
  const pictures = await shown();
  expect(pictures).toMatchObject([{ alt: "Chest chart", width: 300, height: 200 }]);
  expect(await shown("chest")).toEqual(pictures);
  const { format, exif } = await sharp(await knowledge.picture(pictures[0].id)).metadata();
  expect({ format, exif }).toEqual({ format: "webp", exif: undefined });
});

test.each([
  ["Shirts run small.\n\n![Chest chart](a.png)", "Shirts run small."],
  ["![Chest chart](a.png)\n\nShirts run small.", "Shirts run small."],
  ["Shirts run small.\n![Chest (cm)](a.png) ![Sleeves](b.png)", "Shirts run small."],
  ["Shirts run small.\n\n![尺码表](a.png)\n\nGo a size up.", "Shirts run small.\nGo a size up."],
  ["For shirts see the ![chart](a.png)", "For shirts see the chart"],
  ["![A chart of shirts](a.png)", "A chart of shirts"],
])("the quote of %j has no stray alt text", async (section, text) => {
  const pictures = { "a.png": chart, "b.png": await pngOf(400, 400) };
  const { knowledge } = await open({ "a.md": `# Shop\n\n## Sizes\n\n${section}`, ...pictures });
  expect((await knowledge.search("shirts")).quotes[0].text).toBe(text);
});

const filler = "Nothing else is said in this sentence. ".repeat(40);
test.each([
  ["headings", "## A\n\nshirts\n\n![](a.png)\n\n## B\n\n![](b.png)\n\nshoes"],
  ["a long text", `shirts\n\n![](a.png)\n\n${filler}\n\nshoes\n\n![](b.png)`],
  [
    "cards",
    '<div><img src="a.png"><h2>A</h2>shirts</div><div><img src="b.png"><h2>B</h2>shoes</div>',
  ],
])("each picture goes with its own passage, among %s", async (_, text) => {
  const { shown } = await open({ "a.md": text, "a.png": chart, "b.png": await pngOf(3200, 400) });
  expect(await shown("shirts")).toMatchObject([{ width: 300 }]);
  expect(await shown("shoes")).toMatchObject([{ width: 1600, height: 200 }]);
});

test("icons, tracking pixels and hidden pictures are left out", async () => {
  const images = [
    '<img src="icon.png">',
    '<img src="missing.gif" width="1" height="1">',
    '<img src="chart.png" style="width: 16px">',
    '<img src="chart.png" hidden>',
    '<div style="display:none"><img src="chart.png"></div>',
    '<img src="chart.png" aria-hidden="true">',
    '<footer>Call us <img src="chart.png"></footer>',
  ];
  const { report, stored } = await open({
    "a.html": page(images.join("")),
    "icon.png": await pngOf(32, 32),
    "chart.png": chart,
    "icon.docx": wordFile({ pixels: 16 }),
    "hidden.docx": wordFile({ frame: 'hidden="1"' }),
    "vanished.docx": wordFile({ run: "<w:vanish/>" }),
    "cropped.docx": wordFile({ fill: '<a:srcRect b="40000"/>' }),
  });
  expect(report.indexed).toHaveLength(5);
  expect(await stored()).toEqual([]);
  expect(report.notices.join()).toContain("Cropped pictures were left out");
  expect(report.notices.join()).not.toContain("missing.gif");
});

test.each([
  ["missing.png", "no such file"],
  ["broken.png", "damaged"],
  ["../outside.png", "outside the folder"],
  ["%2e%2e/outside.png", "outside the folder"],
  ["link.png", "outside the folder"],
  ["staff/plan.png", "staff-only"],
])("%s gives a notice, and the text is indexed", async (src, why) => {
  const settings = { paths: [{ path: "staff/", staffOnly: true }] };
  const files = { "broken.png": "words", "../outside.png": chart, "staff/plan.png": chart };
  const { knowledge, folder, stored } = await open(files, { settings });
  symlinkSync(join(folder, "../outside.png"), join(folder, "link.png"));
  writeFiles(folder, { "sizes.md": SIZES.replace("chart.png", src) });
  const report = await knowledge.sync();
  expect(report).toMatchObject({ indexed: [{ passages: 1 }], failed: [] });
  expect(report.notices).toEqual([expect.stringContaining(why)]);
  expect(await stored()).toEqual([]);
});

test("only a page's own server is asked for a picture at a private address", async () => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.end(request.url === "/chart.png" ? chart : page('<img src="chart.png">'));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const { knowledge, report, stored } = await open({
    "sizes.md": SIZES.replace("chart.png", `${url}chart.png`),
  });
  expect(report.notices).toEqual([expect.stringContaining("private")]);
  await knowledge.add([url]);
  expect(await stored()).toMatchObject([{ document_id: url }]);
  expect(asked).toEqual(["/", "/chart.png"]);
});

test.each([{ staffOnly: true }, { validUntil: "2020-01-01" }, { validFrom: "2999-01-01" }])(
  "a picture is withheld once its document is marked %j",
  async (marks) => {
    const { knowledge, shown } = await open({});
    await knowledge.upload("a.docx", wordFile());
    const [{ id }] = await shown();
    await knowledge.mark("upload:a.docx", marks);
    await expect(knowledge.picture(id)).rejects.toMatchObject({ code: "picture_not_found" });
  },
);

test("an upload that called itself staff-only shows its pictures once the mark is lifted", async () => {
  const { knowledge, shown } = await open({});
  await knowledge.upload("Staff only.docx", wordFile());
  expect(await shown()).toEqual([]);
  await knowledge.mark("upload:Staff only.docx", { staffOnly: false });
  expect(await shown()).toHaveLength(1);
});

test("a picture keeps its address through an edit, follows its file, and goes with its document", async () => {
  const { knowledge, folder, shown, stored } = await open(SHOP);
  const before = await shown();
  writeFiles(folder, { "sizes.md": SIZES.replace("small", "large") });
  await knowledge.sync();
  expect(await shown()).toMatchObject([{ id: before[0].id }]);
  writeFiles(folder, { "chart.png": await pngOf(500) });
  await knowledge.sync();
  expect(await shown()).toMatchObject([{ width: 500 }]);
  await expect(knowledge.picture(before[0].id)).rejects.toThrow("no such picture");
  rmSync(join(folder, "sizes.md"));
  await knowledge.sync();
  expect(await stored()).toEqual([]);
});

test("a new staff-only rule for a picture's path withdraws it", async () => {
  const { knowledge, changeSettings, stored } = await open(SHOP);
  changeSettings({ paths: [{ path: "chart.png", staffOnly: true }] });
  await knowledge.sync();
  expect(await stored()).toEqual([]);
});

test("an older database keeps its documents, and can then take a copy of pictures", async () => {
  const { store, stored } = await open(SHOP);
  const old = await openTestStore(knowledgeMigrations.slice(0, 2));
  const row = await store.db.selectFrom("knowledge_documents").selectAll().executeTakeFirst();
  const { sketch, markdown, notices, ...kept } = { ...row, id: "old.md" };
  await old.store.write((tx) => tx.insertInto("knowledge_documents").values(kept).execute());
  const migrations = [...new Set([...old.options.migrations, ...knowledgeMigrations])];
  const { store: migrated } = await old.reopen({ migrations });
  const all = (table) => migrated.db.selectFrom(table).selectAll().execute();
  expect(await all("knowledge_documents")).toEqual([
    { ...kept, sketch: "", stamp: "", markdown: null, notices: "[]" },
  ]);
  await migrated.write((tx) => copyKnowledge(store.db, tx));
  expect(await stored()).toHaveLength(1);
  expect(await all("knowledge_pictures")).toEqual(await stored());
});
