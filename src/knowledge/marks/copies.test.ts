import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openTestKnowledge, writeFiles } from "../../../testing/knowledge.js";

const WIFI = "The office wifi PIN is 7120. The door opens at 8.";
const PAY = "外教课酬每月七千元，于次月十日发放。\n\n代课每节另加两百元，须提前一天报备。";
const BOILERPLATE =
  "Lingua School is registered in England and Wales. We have taught adults since 1998. Write to us at any time, and we answer within two working days.";
const RULES = `Agents earn twelve percent of each fee.\n\n${BOILERPLATE}`;

async function withStaffOnly(original: string) {
  const { knowledge } = await openTestKnowledge({});
  const upload = (name, text, marks = {}) => knowledge.upload(name, Buffer.from(text), marks);
  const isHeld = async (name) => (await knowledge.read(`upload:${name}`)).staffOnly;
  await upload("a.md", original, { staffOnly: true });
  return { knowledge, upload, isHeld };
}

it.each([
  ["the same text", WIFI, WIFI, true],
  ["an edited figure", WIFI, WIFI.replace("at 8", "at 9"), true],
  ["an edit in Chinese", PAY, PAY.replace("十日", "五日"), true],
  ["the text among more", RULES, `# News\n\nTerm starts in May.\n\n${RULES}`, true],
  ["shared boilerplate", RULES, `French costs 300 pounds a term.\n\n${BOILERPLATE}`, false],
  ["the same subject", WIFI, "Guests get the wifi PIN at the front desk.", false],
])("%s under another name", async (_, original, text, held) => {
  const { upload, isHeld } = await withStaffOnly(original);
  const { notices } = await upload("b.md", text);
  expect(await isHeld("b.md")).toBe(held);
  expect(notices.join().includes("document upload:a.md")).toBe(held);
});

it("holds a copy that replaces a public document, until it is published on purpose", async () => {
  const { knowledge, upload, isHeld } = await withStaffOnly(WIFI);
  await upload("b.md", "Dogs are welcome.");
  await upload("b.md", WIFI);
  expect(await isHeld("b.md")).toBe(true);
  await knowledge.mark("upload:b.md", { staffOnly: false });
  await upload("b.md", `${WIFI} Ring twice.`);
  expect(await isHeld("b.md")).toBe(false);
});

it("holds a file that was moved from under its rule and edited", async () => {
  const { knowledge, folder } = await openTestKnowledge({
    files: { "office/wifi.md": WIFI },
    settings: { paths: [{ path: "office/", staffOnly: true }] },
  });
  renameSync(join(folder, "office"), join(folder, "new"));
  writeFiles(folder, { "new/wifi.md": WIFI.replace("at 8", "at 9") });
  await knowledge.sync();
  expect((await knowledge.list()).documents).toMatchObject([{ staffOnly: true }]);
});
