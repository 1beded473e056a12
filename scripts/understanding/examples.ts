import { readFileSync } from "node:fs";

export interface WrittenExample {
  text: string;
  emotion: string;
  intent: string;
}

/** The lines of examples.*.txt, each with the labels of the heading above it. */
export function writtenExamples(): WrittenExample[] {
  return ["en", "zh"].flatMap((language) => {
    const file = readFileSync(new URL(`./examples.${language}.txt`, import.meta.url), "utf8");
    const sections = [...file.matchAll(/^\[(\w+) (\w+)\]\n((?:.+\n)+)/gm)];
    return sections.flatMap(([, emotion = "", intent = "", lines = ""]) =>
      lines
        .trim()
        .split("\n")
        .map((text) => ({ text, emotion, intent })),
    );
  });
}
