import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderOf } from "../../testing/files.js";
import { walkFolder } from "./index.js";

it("lists each file once, without clutter, and reports a broken link", async () => {
  const root = folderOf({
    "b.md": "",
    "rooms/a.md": "",
    ".git/x": "",
    "~$b.docx": "",
    "Thumbs.db": "",
  });
  symlinkSync(root, join(root, "rooms/loop"));
  symlinkSync(join(root, "rooms"), join(root, "alias"));
  symlinkSync(folderOf({ "c.md": "" }), join(root, "shared"));
  symlinkSync(join(root, "gone"), join(root, "broken.md"));
  expect(await walkFolder(root)).toEqual({
    files: ["b.md", "rooms/a.md", "shared/c.md"],
    problems: [{ path: "broken.md", message: expect.stringContaining("does not exist") }],
  });
});

it("does not take a missing folder for an empty one", async () => {
  await expect(walkFolder(join(folderOf({}), "gone"))).rejects.toThrow(/does not exist/);
});
