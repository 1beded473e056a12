import { describe, expect, it } from "vitest";
import { checkActionClaims, mayClaimAction } from "./check.js";

const nothing = { calls: [], handedOver: false, sources: [] };

describe("with nothing done", () => {
  it.each([
    ["I have refunded your order.", "done"],
    ["已为您取消。", "done"],
    ["I am transferring you.", "person"],
  ])("stops %s", async (text, kind) => {
    expect(await checkActionClaims(text, nothing)).toMatchObject([{ kind }]);
    expect(mayClaimAction(text)).toBe(true);
  });
});
