import { rmSync, utimesSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import iconv from "iconv-lite";
import { describe, expect, it, onTestFinished } from "vitest";
import { openTestKnowledge, writeFiles } from "../../testing/knowledge.js";
import { fakeModels, hashEmbedder } from "../../testing/models.js";
import { temporaryFolder } from "../../testing/store.js";

const files = {
  "parking.md": "# Parking\n\nParking costs $20 a night.",
  "pets.md": "# Pets\n\nDogs are welcome.",
};
const found = async (knowledge, question, options = {}) =>
  (await knowledge.search(question, options)).hits.map(({ document }) => document);
const lines = (...rows) => rows.map((row) => JSON.stringify(row)).join("\n");

describe("sync", () => {
  it("indexes only what changed, and a deleted file's answers go", async () => {
    const { knowledge, folder, report } = await openTestKnowledge({ files });
    expect(report.indexed).toHaveLength(2);
    expect(await found(knowledge, "dogs")).toEqual(["knowledge/pets.md"]);

    utimesSync(join(folder, "pets.md"), 1, 1);
    expect(await knowledge.sync()).toMatchObject({
      indexed: [],
      unchanged: 2,
      removed: [],
      failed: [],
    });

    writeFiles(folder, { "parking.md": "# Parking\n\nParking costs $25 a night." });
    rmSync(join(folder, "pets.md"));
    expect(await knowledge.sync()).toMatchObject({
      indexed: [{ id: "knowledge/parking.md" }],
      removed: ["knowledge/pets.md"],
    });
    expect(await found(knowledge, "dogs")).toEqual([]);
    const { hits } = await knowledge.search("parking");
    expect(hits.map(({ text }) => text)).toEqual(["Parking costs $25 a night."]);
  });

  it("removes only what came from the folder", async () => {
    const { knowledge, folder } = await openTestKnowledge({ files });
    const elsewhere = temporaryFolder();
    writeFiles(elsewhere, { "spa.txt": "The spa opens at nine." });
    await knowledge.add([elsewhere]);
    await knowledge.upload("bar.txt", Buffer.from("The bar opens at six."));
    await knowledge.pin("Is there a gym?", "Yes.");
    for (const name of Object.keys(files)) rmSync(join(folder, name));
    rmSync(join(elsewhere, "spa.txt"));

    await knowledge.sync();

    const { documents } = await knowledge.list();
    expect(documents.map(({ origin }) => origin).sort()).toEqual(["added", "pin", "upload"]);
  });

  it("names each bad file with its cause until it is mended, and goes on", async () => {
    const bad = { "empty.md": "", "menu.pdf": "not a PDF", "old.doc": "x", "logo.png": "x" };
    const { knowledge, folder, report } = await openTestKnowledge({ files: { ...files, ...bad } });
    const causes = ({ failed }) => failed.map(({ document, error }) => [document, error.code]);
    const expected = [
      ["knowledge/empty.md", "file_empty"],
      ["knowledge/menu.pdf", "file_corrupt"],
      ["knowledge/old.doc", "file_unsupported"],
    ];
    expect(causes(report)).toEqual(expected);
    expect(causes(await knowledge.sync())).toEqual(expected);
    expect(await knowledge.status()).toMatchObject({ documents: 2, failed: 3 });

    writeFiles(folder, { "empty.md": "The spa opens at nine." });
    rmSync(join(folder, "old.doc"));
    await knowledge.sync();
    const { documents } = await knowledge.list({ failed: true });
    expect(documents).toMatchObject([{ id: "knowledge/menu.pdf", passages: 0 }]);
  });

  it("is safe from two processes, and each sees the other's changes", async () => {
    const { knowledge, folder, another } = await openTestKnowledge();
    const second = await another();
    expect(await found(second, "dogs")).toEqual([]);
    writeFiles(folder, files);
    await Promise.all([knowledge.sync(), second.sync()]);
    expect(await found(second, "dogs")).toEqual(["knowledge/pets.md"]);
    expect(await second.status()).toMatchObject({ documents: 2, passages: 2 });

    rmSync(join(folder, "pets.md"));
    writeFiles(folder, { "cats.md": "Cats are welcome." });
    await knowledge.sync();
    expect(await found(second, "are dogs welcome")).toEqual(["knowledge/cats.md"]);
  });

  it("takes attributes from path rules, then front matter, and follows the settings", async () => {
    const { knowledge, changeSettings } = await openTestKnowledge({
      files: {
        "north/a.txt": "Text.",
        "north/b.md": "---\nscope: South\nvalid_until: 2030-01-31\nauthor: Li\n---\nText.",
        "northern.txt": "Text.",
      },
      settings: { paths: [{ path: "north/", scope: "north" }] },
    });
    expect((await knowledge.list()).documents).toMatchObject([
      { scope: "north" },
      { scope: "South", validUntil: "2030-01-31" },
      { scope: null },
    ]);

    changeSettings({ paths: [{ path: "north", staffOnly: true }] });
    await knowledge.sync();
    expect(await found(knowledge, "text")).toEqual(["knowledge/northern.txt"]);
  });

  it("refuses a document whose staff-only mark it cannot read", async () => {
    const files = { "limits.md": "---\nstaffOnly: ture\n---\nGoodwill limits." };
    const { knowledge, report } = await openTestKnowledge({ files });
    expect(report.failed[0].error.message).toMatch(/limits\.md, line 2: staffOnly/);
    expect(await found(knowledge, "goodwill")).toEqual([]);
  });
});

describe("sync, with nothing lost", () => {
  const spa = { id: "x", text: "The spa opens at nine." };
  const bar = { id: "x", text: "The bar opens at six." };
  const opening = async (knowledge) =>
    (await knowledge.search("opens")).hits.map(({ text }) => text);

  it("keeps every document when the folder is missing, and says so", async () => {
    const { knowledge, folder } = await openTestKnowledge({ files });
    rmSync(folder, { recursive: true });
    expect(await knowledge.sync()).toMatchObject({
      removed: [],
      failed: [{ error: { code: "folder_missing" } }],
    });
    expect(await knowledge.status()).toMatchObject({ documents: 2 });
  });

  it("reports an id that another file holds, at every sync, until it is free", async () => {
    const files = { "a.jsonl": lines(spa), "b.jsonl": lines(bar), "c.jsonl": lines(bar) };
    const { knowledge, folder } = await openTestKnowledge({ files });
    for (const _ of [1, 2]) {
      const { indexed, failed } = await knowledge.sync();
      expect(indexed).toEqual([]);
      expect(failed[0].error.message).toMatch(/b\.jsonl: .* x \(in knowledge\/a\.jsonl\)/);
      expect(await opening(knowledge)).toEqual([spa.text]);
    }
    for (const holder of ["a.jsonl", "b.jsonl"]) {
      rmSync(join(folder, holder));
      expect((await knowledge.sync()).failed).toEqual([]);
      expect(await opening(knowledge)).toEqual([bar.text]);
    }
  });

  it.each([spa, bar])("follows a line that moves to an earlier file: %j", async (moved) => {
    const other = { id: "y", text: "Dogs are welcome." };
    const { knowledge, folder } = await openTestKnowledge({
      files: { "b.jsonl": lines(spa, other) },
    });
    writeFiles(folder, { "a.jsonl": lines(moved), "b.jsonl": lines(other) });
    expect(await knowledge.sync()).toMatchObject({ removed: [], failed: [] });
    expect(await opening(knowledge)).toEqual([moved.text]);
  });
});

describe("add", () => {
  it("reads a document a line, names bad lines, and drops lines that went", async () => {
    const { knowledge } = await openTestKnowledge();
    const dir = temporaryFolder();
    const [spa, bar] = [
      { id: "spa", title: "Spa", text: "It opens at nine." },
      { id: 7, text: "The bar opens at six." },
    ];
    writeFiles(dir, { "a.jsonl": `${lines(spa, { id: "x" })}\n{oops\n${lines(bar, spa)}` });
    const first = await knowledge.add([dir]);
    expect(first.indexed.map(({ id }) => id)).toEqual(["spa", "7"]);
    expect(first.failed[0].error.message).toMatch(/line 2: text.*line 3: .*line 5: the id spa/);

    writeFiles(dir, { "a.jsonl": lines(spa) });
    expect(await knowledge.add([dir])).toMatchObject({ unchanged: 1, removed: ["7"], failed: [] });
    expect(await knowledge.status()).toMatchObject({ documents: 1, failed: 0 });
  });

  it("reads GB18030 like UTF-8, and reports a missing path beside it", async () => {
    const { knowledge } = await openTestKnowledge();
    const dir = temporaryFolder();
    const text = "退款会在三个工作日内原路退回，请留意银行的到账通知。";
    writeFiles(dir, { "refund.txt": iconv.encode(text, "gb18030") });
    const report = await knowledge.add([join(dir, "nothing.md"), join(dir, "refund.txt")]);
    expect(report.failed).toMatchObject([{ error: { code: "file_not_found" } }]);
    expect((await knowledge.search("退款")).hits).toMatchObject([{ text }]);
  });

  it("keeps the last good copy of a page that stops answering", async () => {
    const { knowledge } = await openTestKnowledge();
    let status = 200;
    const server = createServer((_, response) => {
      response.writeHead(status, { "content-type": "text/html" });
      response.end("<title>Spa</title><p>The sauna opens at nine.</p>");
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    onTestFinished(() => void server.close());
    const url = `http://127.0.0.1:${server.address().port}/spa`;

    await knowledge.add([url]);
    status = 404;
    expect((await knowledge.add([url])).failed).toHaveLength(1);
    expect(await found(knowledge, "sauna")).toEqual([url]);
    expect((await knowledge.read(url)).failure.message).toContain("404");
    status = 200;
    await knowledge.add([url]);
    expect((await knowledge.read(url)).failure).toBeNull();
  });

  it("refuses options that the next sync would undo, and dates that are wrong", async () => {
    const { knowledge, folder } = await openTestKnowledge({ files });
    const { failed } = await knowledge.add([folder], { staffOnly: true });
    expect(failed).toMatchObject([{ error: { code: "synced_file" } }]);
    await expect(knowledge.add([], { validFrom: "2027-02-30" })).rejects.toThrow("YYYY-MM-DD");
    const backwards = { validFrom: "2027-02-01", validUntil: "2027-01-01" };
    await expect(knowledge.add([], backwards)).rejects.toThrow("never be used");
  });
});

describe("documents", () => {
  it("are listed in pages, read and removed", async () => {
    const { knowledge } = await openTestKnowledge({ files });
    const dir = temporaryFolder();
    writeFiles(dir, { "a.txt": "Sauna.", "sub/b.txt": "Bar." });
    await knowledge.add([dir]);

    const first = await knowledge.list({ limit: 3 });
    const second = await knowledge.list({ limit: 3, after: first.next });
    expect([first.documents.length, second.documents.length, second.next]).toEqual([3, 1, null]);
    expect((await knowledge.read("knowledge/pets.md")).content).toMatchObject([
      { text: "Dogs are welcome." },
    ]);

    expect(await knowledge.remove(dir)).toHaveLength(2);
    expect(await found(knowledge, "sauna")).toEqual([]);
    await expect(knowledge.remove(dir)).rejects.toMatchObject({ code: "document_not_found" });
    await expect(knowledge.remove("knowledge/pets.md")).rejects.toThrow("next sync");
  });
});

describe("vectors", () => {
  it("follow in a job, and an edit embeds only the passage that changed", async () => {
    const embedder = hashEmbedder();
    const guide = (price) => ({ "guide.md": `## Pets\nNo dogs.\n## Parking\nIt costs ${price}.` });
    const models = fakeModels({ embedder });
    const { knowledge, folder, jobs } = await openTestKnowledge({ files: guide(20), models });
    await jobs.drain();
    expect(await knowledge.status()).toMatchObject({ passages: 2, embedded: 2 });

    embedder.texts.length = 0;
    writeFiles(folder, guide(250));
    await knowledge.sync();
    await jobs.drain();
    expect(embedder.texts).toEqual([expect.stringContaining("It costs 250.")]);
    expect(await knowledge.status()).toMatchObject({ passages: 2, embedded: 2 });
  });

  it("of two models never mix, and keywords answer meanwhile", async () => {
    const parts = {};
    const { knowledge } = await openTestKnowledge({ files, models: fakeModels(parts) });
    const ask = () => knowledge.search("are dogs welcome?");
    for (const dimensions of [384, 64, 384]) {
      parts.embedder = hashEmbedder({ id: `hash-${dimensions}`, dimensions });
      expect(await knowledge.status()).toMatchObject({ embedded: 0 });
      expect(await ask()).toMatchObject({ method: "keywords", answerable: true });
      await knowledge.embedAll();
      expect(await ask()).toMatchObject({ method: "hybrid", answerable: true });
    }
  });
});
