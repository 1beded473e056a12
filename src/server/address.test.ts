import fc from "fast-check";
import { expect, test } from "vitest";
import { clientAddress } from "./address.js";

const PROXIES = ["127.0.0.1", "10.0.0.0/8"];

test.each([
  ["203.0.113.9", "198.51.100.1", "203.0.113.9"],
  ["::ffff:127.0.0.1", "198.51.100.1, 10.1.2.3", "198.51.100.1"],
  ["127.0.0.1", "198.51.100.1:4711", "198.51.100.1"],
  ["127.0.0.1", "[2001:db8:1:2:3::4]:443", "2001:db8:1:2::/64"],
  ["127.0.0.1", "nonsense", "127.0.0.1"],
])("from %s, forwarded for %s, is %s", (peer, forwardedFor, expected) => {
  expect(clientAddress(peer, forwardedFor, PROXIES)).toBe(expected);
});

test("nothing that a caller writes into the header changes who is counted", () => {
  const counted = (written: string) =>
    clientAddress("127.0.0.1", `${written}, 203.0.113.9`, PROXIES);
  const written = fc.oneof(fc.string(), fc.ipV4(), fc.ipV6());
  fc.assert(
    fc.property(written, (text) => counted(text) === "203.0.113.9"),
    { seed: 5 },
  );
});
