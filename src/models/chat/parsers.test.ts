import fc from "fast-check";
import { expect, test } from "vitest";
import { findJson } from "./find-json.js";
import { ThinkingFilter } from "./thinking.js";

const seeded = { seed: 3, numRuns: 500 };
const fragment = fc.constantFrom(
  "<think>",
  "</think>",
  "<thinking>",
  "</thinking>",
  "<",
  "</th",
  " ",
  "a",
  "早",
);

function filtered(chunks: string[]) {
  let shown = "";
  const filter = new ThinkingFilter({
    text(delta) {
      shown += delta;
    },
    reset() {
      shown = "";
    },
  });
  for (const chunk of chunks) filter.push(chunk);
  filter.end();
  return { shown: shown.trimEnd(), answer: filter.answer, thinking: filter.thinking };
}

test("where the chunks are cut changes nothing, and what is shown is the answer", () => {
  const property = fc.property(
    fc.array(fragment),
    fc.integer({ min: 1, max: 9 }),
    (parts, size) => {
      const text = parts.join("");
      const cut = filtered(text.match(new RegExp(`.{1,${size}}`, "g")) ?? []);
      expect(cut).toEqual(filtered([text]));
      expect(cut.shown).toBe(cut.answer);
      expect(cut.answer).not.toMatch(/<\/?think(ing)?>/);
    },
  );
  fc.assert(property, seeded);
});

test("text with no tag passes whole", () => {
  const property = fc.property(fc.string(), (text) => {
    expect(filtered([...text]).answer).toBe(text.trim());
  });
  fc.assert(property, seeded);
});

const object = fc
  .dictionary(fc.string(), fc.jsonValue(), { minKeys: 1 })
  .map((value) => JSON.stringify(value));
const prose = fc.string().map((text) => `Note: ${text.replace(/[{[]/g, "")}`);

test("any object is found among any prose", () => {
  const property = fc.property(prose, object, prose, (before, json, after) => {
    expect(findJson(before + json + after)).toEqual([json]);
  });
  fc.assert(property, seeded);
});

test("nothing is found in an object that was cut off", () => {
  const property = fc.property(object, fc.nat(), (json, at) => {
    expect(findJson(json.slice(0, at % json.length))).toEqual([]);
  });
  fc.assert(property, seeded);
});
