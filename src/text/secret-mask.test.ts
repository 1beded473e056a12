import { expect, test } from "vitest";
import { SecretMask } from "./secret-mask.js";

const masked = (text) => new SecretMask("salt", [text]).hide(text);

test.each([
  ["4111 1111 1111 1111", /^\[card [a-z]{4}\]$/],
  ["378282246310005", /^\[card [a-z]{4}\]$/],
  ["my passport is E12345678", /is \[id [a-z]{4}\]$/],
  ["身份证110101199003071233", /\[id [a-z]{4}\]$/],
  ["my password is hunter22", /is \[password\]$/],
  ["密码是 Abc12345", /\[password\]$/],
  ["CVV 737", /^CVV \[password\]$/],
])("%j is hidden", (text, hidden) => expect(masked(text)).toMatch(hidden));

test.each([
  "IMEI 356938035643809",
  "490154203237518",
  "order 112-3456789-1234567",
  "SF1234567890123",
])("%j is no secret", (text) => expect(masked(text)).toBe(text));

test("a number comes back for a tool, a password never, and a repeat of either stays hidden", () => {
  const typed = "SSN 078-05-1120, password: hunter22";
  const mask = new SecretMask("salt", [typed]);
  expect(mask.revealIn({ all: [mask.hide(typed)] })).toEqual({
    all: ["SSN 078-05-1120, password: [password]"],
  });
  expect(JSON.stringify(mask.hideRepeatsIn({ a: "078-05-1120", b: "hunter22", c: 5 }))).toMatch(
    /^\{"a":"\[id \w+\]","b":"\[password\]","c":5\}$/,
  );
  expect(mask.hideInOurs("The Wi-Fi password is lake2027")).toContain("lake2027");
});
