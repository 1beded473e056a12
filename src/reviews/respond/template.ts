import { type TemplateValues, VARIABLE } from "../settings.js";

/** The stop stays with its sentence. An offer or a feeling is a sentence by itself. */
const BETWEEN_SENTENCES = /(?<=[.!?] |[。！？]|\{\{(?:offer|feeling)\}\}(?: |(?! )))/;

/** A sentence is left out where one of its variables has no value. */
export function fillTemplate(template: string, values: Partial<TemplateValues>): string {
  const filling = (name = ""): string => values[name as keyof TemplateValues] ?? "";
  const fillLine = (line: string): string =>
    line
      .split(BETWEEN_SENTENCES)
      .filter((sentence) => [...sentence.matchAll(VARIABLE)].every(([, name]) => filling(name)))
      .join("")
      .replace(VARIABLE, (_, name: string) => filling(name))
      .trimEnd();
  return template
    .split("\n")
    .map(fillLine)
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
