import fc from "fast-check";
import { expect, it } from "vitest";
import { GroupsByMeaning, GroupsByWords } from "./grouping.js";

function grouped(texts: string[]): string[][] {
  const groups = new GroupsByWords();
  const members = new Map<string, string[]>();
  for (const [at, text] of texts.entries()) {
    const id = groups.closest({ text, language: "en" }) ?? `${at}`;
    groups.add(id, { text, language: "en" });
    members.set(id, [...(members.get(id) ?? []), text]);
  }
  return [...members.values()];
}

it("groups Chinese wordings of one question", () => {
  expect(grouped(["酒店有没有直升机停机坪", "早餐几点开始", "酒店有直升机停机坪吗"])).toEqual([
    ["酒店有没有直升机停机坪", "酒店有直升机停机坪吗"],
    ["早餐几点开始"],
  ]);
});

it("finds the groups that comparing every pair would", () => {
  const question = fc.subarray(["kite", "pool", "sauna", "dog", "taxi", "tea"], { minLength: 1 });
  const dice = (a, b) => (2 * a.filter((word) => b.includes(word)).length) / (a.length + b.length);
  const property = fc.property(fc.array(question, { maxLength: 30 }), (questions) => {
    const expected = [];
    for (const words of questions) {
      const [best] = expected.toSorted((a, b) => dice(words, b[0]) - dice(words, a[0]));
      if (best && dice(words, best[0]) >= 0.6) best.push(words);
      else expected.push([words]);
    }
    const sentences = (group) => group.map((words) => words.join(" "));
    expect(grouped(sentences(questions))).toEqual(expected.map(sentences));
  });
  fc.assert(property, { seed: 1 });
});

it.each([
  ["near the whole group", 20, "en", "a"],
  ["near only its last member", 75, "en", undefined],
  ["as far, but in the other language", 75, "zh", "a"],
] as const)("by meaning, a question %s", (_, degrees, language, group) => {
  const at = (angle) => Float32Array.of(Math.cos(angle / 57.3), Math.sin(angle / 57.3));
  const groups = new GroupsByMeaning({ least: 0.6, acrossLanguages: 0.15 });
  for (const angle of [0, 40]) groups.add("a", { text: "", language: "en", vector: at(angle) });
  expect(groups.closest({ text: "", language, vector: at(degrees) })).toBe(group);
});
