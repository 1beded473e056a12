import { expect, test } from "vitest";
import { DraftStream } from "./drafts.js";

test("a draft holds only whole sentences, and stops at the first that fails", async () => {
  const shown: string[] = [];
  const approve = async (text: string) => (text.includes("cheap") ? undefined : text.trim());
  const drafts = new DraftStream(approve, (text) => shown.push(text));
  for (const delta of ["It is $19.", "50 a night. It is ch", "eap. Really. Yes."])
    drafts.push(delta);
  await drafts.settled();
  drafts.withdraw();
  expect(shown).toEqual(["It is $19.50 a night.", ""]);
});
