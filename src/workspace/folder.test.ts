import { expect, it } from "vitest";
import { writeFiles } from "../../testing/knowledge.js";
import { temporaryFolder } from "../../testing/store.js";
import { readWorkspaceFiles } from "./folder.js";

it.each([
  [{ "brand.yml": "forbidden: [cheap]" }, "Name it brand.yaml"],
  [{ "agents/a.yaml": "name: A", "agents/a.yml": "name: B" }, "agents/a.yml has a twin"],
])("refuses a settings file that would go unread: %j", async (files, message) => {
  const dir = temporaryFolder();
  writeFiles(dir, { "rapport.yaml": "", ...files });
  await expect(readWorkspaceFiles(dir, String)).rejects.toThrow(message);
});
