import { expect, test } from "vitest";
import { serverSettings } from "./index.js";

test.each([
  ["*", "*"],
  ["https://Shop.Example.com/", "https://shop.example.com"],
  ["https://shop.example.com:443", "https://shop.example.com"],
  ["http://localhost:3000", "http://localhost:3000"],
  ["shop.example.com", undefined],
  ["https://*.example.com", undefined],
  ["https://shop.example.com/help", undefined],
  ["https://lin@shop.example.com", undefined],
  ["ftp://shop.example.com", undefined],
  ["null", undefined],
])("the origin %j is read as %j", (written, origin) => {
  expect(serverSettings.safeParse({ origins: [written] }).data?.origins[0]).toBe(origin);
});

test.each([
  [{ trustedProxies: ["10.0.0.0/8", "::1"] }, true],
  [{ trustedProxies: ["proxy.example.com"] }, false],
  [{ identitySecret: "x".repeat(32) }, true],
  [{ identitySecret: "x".repeat(31) }, false],
])("%j is valid: %s", (settings, isValid) => {
  expect(serverSettings.safeParse(settings).success).toBe(isValid);
});
