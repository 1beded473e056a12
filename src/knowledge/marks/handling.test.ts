import { expect, it } from "vitest";
import { openTestKnowledge } from "../../../testing/knowledge.js";
import { stampInLabel, stampsColumn } from "./stamps.js";

const SECRET = "The goodwill ceiling is 800 yuan.";
const OPENING = "# Kickoff\n\nJanuary\n\nJane Lee\n\nOak Estates";

async function isHeldBack(name, text) {
  const { knowledge, report } = await openTestKnowledge({ files: { [name]: text } });
  const { hits } = await knowledge.search("goodwill ceiling");
  expect(report.failed).toEqual([]);
  expect(report.notices.length > 0).toBe(hits.length === 0);
  return hits.length === 0;
}

it.each([
  ["PLEASE DO NOT SHARE WITH CLIENTS", true],
  ["Internal – do not forward", true],
  ["This document must not be shown to customers.", true],
  ["Not for distribution outside the company", true],
  ["Strictly confidential", true],
  ["Classification: Internal", true],
  ["| To | All |\n|---|---|\n| From | Jane |\n| Classification | Confidential |", true],
  ["| 编号 | 12 | 密级 | 内部 |\n|---|---|---|---|\n| 部门 | 销售 | 日期 | 一月 |", true],
  ["請勿轉發給客戶", true],
  ["本文件不得向第三方透露。", true],
  ["密级：秘密", true],
  ["Do not share your password with anyone", false],
  ["Do not share this code with third parties.", false],
  ["We do not share with third parties.", false],
  ["请勿将验证码透露给第三方", false],
  ["Car park B – staff only", false],
  ["Internal area: 92 sq m", false],
  ["| To | All |\n|---|---|\n| Classification | Public |", false],
])("on the first page, %j holds a document back: %s", async (line, expected) => {
  expect(await isHeldBack("a.md", `${OPENING}\n\n${line}\n\n${SECRET}`)).toBe(expected);
});

it.each([
  ["Oak Estates | All enquiries are treated as confidential", false],
  ["Your details stay confidential", false],
  ["所有咨询均视为机密", false],
  ["To be treated as confidential", true],
  ["These prices are confidential", true],
  ["Oak Estates | Do not send to customers.", true],
])("the footer %j holds a document back: %s", (line, expected) => {
  expect(stampInLabel(line) !== undefined).toBe(expected);
});

it.each([
  ["Staff only/a.md", true],
  ["sales/Internal/2027/a.md", true],
  ["03_internal-docs/a.md", true],
  ["内部资料/a.md", true],
  ["Internal transfers/a.md", false],
  ["Our staff/a.md", false],
])("the folder of %s holds it back: %s", async (name, expected) => {
  expect(await isHeldBack(name, SECRET)).toBe(expected);
});

it.each(["Notes (internal)", "备注（内部）", "Internal notes", "Floor – staff only"])(
  "leaves out the column %s",
  async (header) => {
    const { knowledge, report } = await openTestKnowledge({
      files: { "a.csv": `Property,Rent,${header}\nIvybridge flat,1200,Will take less` },
    });
    const found = JSON.stringify((await knowledge.search("Ivybridge flat rent")).hits);
    expect(found).toContain("1200");
    expect(found).not.toContain("Will take less");
    expect(report.notices.join()).toContain(header);
  },
);

it.each(["Internal", "Confidential", "内部"])(
  "keeps a row with a note under %s from customers, and publishes the others",
  async (header) => {
    const rows = "Ivybridge flat,1200,Will take less\nOak flat,900,\nElm flat,800,no";
    const files = { "a.csv": `Property,Rent,${header}\n${rows}` };
    const { knowledge } = await openTestKnowledge({ files });
    const found = JSON.stringify((await knowledge.search("flat rent")).hits);
    expect(found).toMatch(/900[\s\S]*800/);
    expect(found).not.toContain("Will take less");
  },
);

it.each(["Width (internal)", "尺寸（内部）", "Internal area", "Notes"])(
  "keeps the column %s",
  (header) => {
    expect(stampsColumn(header)).toBe(false);
  },
);

it("points to a rule where a synced file can have no front matter", async () => {
  const { knowledge } = await openTestKnowledge({ files: { "a.csv": "Flat,Rent\nIvy,1200" } });
  await expect(knowledge.mark("knowledge/a.csv", { staffOnly: true })).rejects.toThrow(
    'Give it a rule under knowledge.paths in rapport.yaml: { path: "a.csv", staffOnly: true }.',
  );
});
