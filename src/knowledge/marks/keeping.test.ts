import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { openTestKnowledge, writeFiles } from "../../../testing/knowledge.js";
import { temporaryFolder } from "../../../testing/store.js";

const MARKS = {
  staffOnly: true,
  scope: "north",
  validFrom: "2020-01-01",
  validUntil: "2099-01-01",
};
const NONE = { staffOnly: false, scope: null, validFrom: null, validUntil: null };
const text = (ceiling: number, front = "") =>
  `${front && `---\n${front}\n---\n`}The goodwill ceiling is ${ceiling} yuan.`;

async function open(options = {}) {
  const opened = await openTestKnowledge(options);
  const { knowledge } = opened;
  return {
    ...opened,
    upload: (content: string, marks = {}, name = "a.md") =>
      knowledge.upload(name, Buffer.from(content), marks),
    /** What a customer is told. */
    told: async () => (await knowledge.search("goodwill ceiling")).hits.map((hit) => hit.text),
  };
}

describe("an upload", () => {
  it.each([
    ["options", text(1), MARKS],
    [
      "front matter",
      text(1, JSON.stringify(MARKS).slice(1, -1).replaceAll(",", "\n").replaceAll('":', '": ')),
      {},
    ],
  ])(
    "keeps the marks that came from %s, says so, and loses them only when told",
    async (_, first, options) => {
      const { knowledge, upload, told } = await open();
      await upload(first, options);
      const { notices } = await upload(text(2, "staffOnly: false"));
      expect(await knowledge.read("upload:a.md")).toMatchObject(MARKS);
      expect(notices).toEqual([expect.stringMatching(/keeps .*scope north.*staff only/)]);
      expect(await told()).toEqual([]);

      await knowledge.mark("upload:a.md", NONE);
      expect(await told()).toEqual([text(2)]);
      expect((await upload(text(3))).notices).toEqual([]);
      expect(await knowledge.read("upload:a.md")).toMatchObject(NONE);
    },
  );

  it.each([
    ["an option", "", { staffOnly: true }],
    ["a last day", "", { validUntil: "2020-01-01" }],
    ["front matter with no text", "---\nstaffOnly: true\n---\n", {}],
    ["a misspelt mark", text(2, "stafOnly: true"), {}],
    ["broken front matter", text(2, "a: b: c"), {}],
  ])("that fails still withdraws the old copy, by %s", async (_, content, options) => {
    const { upload, told } = await open();
    await upload(text(1));
    expect(await told()).toEqual([text(1)]);
    expect((await upload(content, options)).failed).toHaveLength(1);
    expect(await told()).toEqual([]);
  });

  it.each([
    [{ staffOnly: true }, { staffOnly: false }],
    [{ validUntil: "2020-01-01" }, { validUntil: "2099-01-01" }],
  ])("that fails never brings the old copy out: %j, then %j", async (before, after) => {
    const { upload, told } = await open();
    await upload(text(1), before);
    await upload("", after);
    expect(await told()).toEqual([]);
    await upload(text(2), after);
    expect(await told()).toEqual([text(2)]);
  });

  it("that comes back after its removal is still staff-only, and else afresh", async () => {
    const { knowledge, upload } = await open();
    await upload(text(1), MARKS);
    await knowledge.remove("upload:a.md");
    await upload(text(2));
    expect(await knowledge.read("upload:a.md")).toMatchObject({ ...NONE, staffOnly: true });
  });

  it("takes a new date from the file, and refuses one at odds with a date that it kept", async () => {
    const { knowledge, upload } = await open();
    await upload(text(1, "validUntil: 2020-01-01"));
    await upload(text(2, "validUntil: 2021-01-01"));
    const { failed } = await upload(text(3, "validFrom: 2022-01-01"));
    expect(failed[0].error.message).toContain("Give both dates");
    expect(await knowledge.read("upload:a.md")).toMatchObject({
      validUntil: "2021-01-01",
      content: [{ text: text(2) }],
    });
  });

  it("keeps marked rows from customers when their column is dropped, or the file is made public", async () => {
    const { knowledge, upload, told } = await open();
    await upload(`Topic,Rule,staffOnly\nPets,Dogs.,\nRecovery,${text(1)},yes`, {}, "a.csv");
    await knowledge.mark("upload:a.csv", { staffOnly: false });
    expect(await told()).toEqual([]);
    await upload(`Topic,Rule\nPets,Dogs.\nRecovery,${text(1)}`, {}, "a.csv");
    expect(await told()).toEqual([]);
  });

  it("withdraws a line whose new mark cannot be read", async () => {
    const { upload, told } = await open();
    const line = (fields = {}) => JSON.stringify({ id: 1, text: text(1), ...fields });
    await upload(line(), {}, "a.jsonl");
    await upload(line({ stafOnly: true }), {}, "a.jsonl");
    expect(await told()).toEqual([]);
  });
});

describe("an added folder", () => {
  it("keeps its marks, for new files too", async () => {
    const { knowledge, told } = await open();
    const dir = temporaryFolder();
    writeFiles(dir, { "a.md": text(1) });
    await knowledge.add([dir], MARKS);
    writeFiles(dir, { "a.md": text(2), "new/b.md": text(3), "c.md": text(4, "staffOnly: true") });
    await knowledge.add([dir]);
    expect((await knowledge.list()).documents).toMatchObject([MARKS, MARKS, MARKS]);

    await knowledge.mark(join(dir, "a.md"), { staffOnly: false });
    await knowledge.add([dir]);
    expect(await told()).toEqual([text(2)]);

    const { stillStaffOnly } = await knowledge.mark(dir, { staffOnly: false });
    expect(stillStaffOnly).toEqual([join(dir, "c.md")]);
    expect((await told()).sort()).toEqual([text(2), text(3)]);

    await knowledge.add([dir], { staffOnly: true });
    expect(await told()).toEqual([]);
  });
});

describe("a file in knowledge/", () => {
  const hr = {
    files: { "hr/a.md": text(1) },
    settings: { paths: [{ path: "hr/*.md", staffOnly: true }] },
  };

  it("stays staff-only when its rule goes, until the mark is lifted", async () => {
    const { knowledge, changeSettings, told } = await open(hr);
    const lift = () => knowledge.mark("knowledge/hr/a.md", { staffOnly: false });
    await expect(lift()).rejects.toMatchObject({ code: "synced_file" });
    changeSettings({ paths: [{ path: "hrr/*.md", staffOnly: true }] });
    expect((await knowledge.sync()).notices).toEqual([
      expect.stringContaining("matches no file"),
      expect.stringContaining("keeps the marks"),
    ]);
    expect(await told()).toEqual([]);
    await lift();
    await knowledge.sync();
    expect(await told()).toEqual([text(1)]);
  });

  it("stays staff-only when its folder is renamed", async () => {
    const { knowledge, folder, told } = await open(hr);
    renameSync(join(folder, "hr"), join(folder, "people"));
    expect((await knowledge.sync()).indexed).toMatchObject([{ id: "knowledge/people/a.md" }]);
    expect(await told()).toEqual([]);
  });

  it("stays staff-only through a failure and a deletion, until it says otherwise", async () => {
    const { knowledge, folder, told } = await open({
      files: { "a.md": text(1, "staffOnly: true") },
    });
    for (const content of ["", text(2), undefined, text(3)]) {
      if (content === undefined) rmSync(join(folder, "a.md"));
      else writeFiles(folder, { "a.md": content });
      await knowledge.sync();
      expect(await told()).toEqual([]);
    }
    for (const content of [text(4, "staffOnly: false"), text(4)]) {
      writeFiles(folder, { "a.md": content });
      await knowledge.sync();
      expect(await told()).toEqual([text(4)]);
    }
  });

  it("is marked by the first slice of a long sync, by an edit or by a rule", async () => {
    const files = { "hr/a.md": text(1), "hr/b.md": text(2), "z.md": text(3) };
    const { knowledge, folder, changeSettings, told } = await open({ files });
    writeFiles(folder, { "a1.md": "New.", "a2.md": "Newer.", "z.md": text(3, "staffOnly: true") });
    changeSettings(hr.settings);
    expect(await knowledge.sync({ stopAfterMs: 0 })).toMatchObject({
      indexed: [{ id: "knowledge/z.md" }],
      unfinished: true,
    });
    expect(await told()).toEqual([]);
    while ((await knowledge.sync({ stopAfterMs: 0 })).unfinished);
    expect(await knowledge.status()).toMatchObject({ documents: 5 });
  });
});
