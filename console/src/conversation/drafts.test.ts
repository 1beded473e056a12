import { expect, test } from "vitest";
import { isWaitingDraft } from "./drafts.js";

const reply = { type: "message", role: "operator", offset: 3 };

test.each([
  [reply, false],
  [{ ...reply, offset: 1 }, true],
  [{ ...reply, type: "note" }, true],
  [{ ...reply, role: "customer" }, true],
  [{ ...reply, request: "req_1" }, true],
])("beside %j, a draft waits: %s", (other, waits) => {
  const draft = { type: "note", role: "agent", suggested: true, offset: 2 };
  expect(isWaitingDraft(draft, [draft, other])).toBe(waits);
});
