import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { InputError } from "../errors.js";
import { parseYaml } from "./yaml.js";

const schema = z.strictObject({
  region: z.string().optional(),
  desk: z.strictObject({ turns: z.number().default(2) }).prefault({}),
  terms: z.array(z.union([z.string(), z.strictObject({ term: z.string() })])).default([]),
});
const parse = (text: string, env?: Record<string, string>) =>
  parseYaml(schema, text, "a.yaml", env);
const variable = (name: string) => `$\{${name}}`;

test.each(["", "# nothing yet\n", "desk:\n  # turns: 3\n"])("%j means the defaults", (text) => {
  expect(parse(text)).toEqual({ desk: { turns: 2 }, terms: [] });
});

test.each([
  ["\nregoin: US", 'a.yaml:2: regoin is not a setting. Did you mean "region"?'],
  ["desk:\n  colour: red", "a.yaml:2: desk.colour is not a setting. Use one of: turns."],
  ["desk:\n\n  turns: many", 'a.yaml:3: desk.turns should be a number, not "many".'],
  ["terms:\n  - a\n  - { trem: b }", "a.yaml:3: terms.1.term is missing"],
  ["region: US\ndesk:\n\tturns: 2", "a.yaml:3: Tabs are not allowed"],
  ["region: US\nregion: CN", "a.yaml:2: Map keys must be unique"],
])("%j names its line and fix", (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test("a value from the environment stays a value, and a missing one is named", () => {
  expect(parse(`region: ${variable("R")}`, { R: "a: [b" }).region).toBe("a: [b");
  expect(() => parse(`\nregion: ${variable("R")}`, {})).toThrow("a.yaml:2: R is not set");
});

test("any text is either read or refused with a line", () => {
  const piece = fc.constantFrom(
    "region",
    "desk",
    ":",
    " ",
    "\n",
    "- ",
    "[",
    "{",
    "&a",
    "*a",
    '"',
    "1",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 14 }), (pieces) => {
      try {
        parse(pieces.join(""));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect((error as Error).message).toMatch(/^a\.yaml:\d+: /);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
