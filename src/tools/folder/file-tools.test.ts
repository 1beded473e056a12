import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { openTestToolbox } from "../../../testing/tools.js";

async function setUp() {
  const opened = await openTestToolbox({ tools: { folder: "files" } });
  const folder = join(opened.dir, "files");
  mkdirSync(folder);
  writeFileSync(join(opened.dir, "outside.txt"), "private");
  return { ...opened, folder };
}

it("keeps each version that a write replaces", async () => {
  const { use, folder } = await setUp();
  for (const text of ["one", "two", "three"]) await use("write_file", { path: "笔记/a.md", text });
  expect((await use("read_file", { path: "./笔记/a.md" })).text).toBe("three");
  const kept = (name) => readFileSync(join(folder, ".versions/笔记/a.md", name), "utf8");
  expect([kept("1.md"), kept("2.md")]).toEqual(["one", "two"]);
  expect((await use("list_files", {})).text).toBe("笔记/a.md");
});

it("reads a file in the encoding that it was saved in", async () => {
  const { use, folder } = await setUp();
  const text = "本店所有商品自签收之日起七天内可以无理由退货，运费由买家承担。";
  writeFileSync(join(folder, "rules.txt"), iconv.encode(text, "gbk"));
  expect((await use("read_file", { path: "rules.txt" })).text).toBe(text);
});

it("cannot leave its folder, by a path or by a link", async () => {
  const { use, dir, folder } = await setUp();
  symlinkSync(dir, join(folder, "up"));
  symlinkSync(join(dir, "outside.txt"), join(folder, "link.txt"));
  symlinkSync(join(dir, "new.txt"), join(folder, "dangling.txt"));
  writeFileSync(join(folder, ".env"), "private");
  const paths = ["../outside.txt", "a/../../outside.txt", "..\\outside.txt", ".env"];
  const links = ["up/outside.txt", "up/new/a.txt", "link.txt", "dangling.txt"];
  for (const path of [...paths, join(dir, "outside.txt"), ...links]) {
    const code = links.includes(path) ? "outside_folder" : "invalid_arguments";
    expect((await use("read_file", { path })).error?.code, path).toBe(code);
    expect((await use("write_file", { path, text: "x" })).error?.code, path).toBe(code);
  }
  expect((await use("list_files", {})).text).toBe("The folder is empty.");
  expect(readdirSync(dir).sort()).toEqual(["files", "outside.txt"]);
  expect(readFileSync(join(dir, "outside.txt"), "utf8")).toBe("private");
});

it("leaves nothing behind when a write fails", async () => {
  const { use, folder } = await setUp();
  mkdirSync(join(folder, "notes"));
  expect((await use("write_file", { path: "notes", text: "x" })).error?.code).toBe("not_written");
  expect((await use("list_files", {})).text).toBe("The folder is empty.");
});
