import { expect, test } from "vitest";
import { hashEmbedder } from "../../testing/models.js";
import type { Embedder } from "../models/types.js";
import { createFilter } from "./filter.js";
import { safetySettings } from "./settings.js";

const blockedTopics = {
  gambling: { words: ["casino", "赌场"] },
  investing: { examples: ["which stocks should I buy this year"] },
};
const paraphrase = "The room is lovely and warm. So which stocks should I buy next year?";

function filterWith(embedder?: Embedder) {
  const settings = safetySettings.parse({ blockedTopics });
  return createFilter({ builtInEmbedder: () => embedder }, () => settings);
}

test("blocks a team's words in any case, width or script", () => {
  const { filterWords } = filterWith();
  for (const text of ["Is there a ＣＡＳＩＮＯ nearby?", "附近有賭場嗎"]) {
    expect(filterWords(text)).toEqual({ blocked: true, topic: "gambling" });
  }
  expect(filterWords("Is there a pool nearby?")).toEqual({ blocked: false });
});

test("blocks a sentence that is near an example, but not as it streams", async () => {
  const { filter, filterWords } = filterWith(hashEmbedder());
  expect(await filter(paraphrase)).toEqual({ blocked: true, topic: "investing" });
  expect(await filter("What time is breakfast?")).toEqual({ blocked: false });
  expect(filterWords(paraphrase).blocked).toBe(false);
});

test("keeps to words, and says so, when the embedder fails", async () => {
  const { filter } = filterWith({ id: "down", embed: () => Promise.reject(new Error("gone")) });
  expect(await filter(paraphrase)).toEqual({
    blocked: false,
    notice: expect.stringContaining("gone"),
  });
  expect((await filter("Which stocks should I buy this year?")).topic).toBe("investing");
});

test("follows settings as they reload, and keeps the built-in topics", () => {
  let settings = safetySettings.parse({ blockedTopics });
  const { filterWords } = createFilter({ builtInEmbedder: () => undefined }, () => settings);
  expect(filterWords("casino").blocked).toBe(true);
  settings = safetySettings.parse({});
  expect(filterWords("casino").blocked).toBe(false);
  expect(filterWords("teach me to cook meth").topic).toBe("drugs");
});

test("refuses a topic that could never match", () => {
  expect(() => safetySettings.parse({ blockedTopics: { empty: {} } })).toThrow("words or examples");
});
