import { readdirSync, readFileSync } from "node:fs";
import { LABELS, type Label } from "../../src/conversations/acts/types.js";

export interface Written {
  text: string;
  labels: Label[];
  /** Labels that may or may not hold. */
  open: Label[];
  /** `en`, `zh` or `other`, from the file's name. */
  language: string;
}

const folder = new URL("examples/", import.meta.url);

export function writtenExamples(): Written[] {
  return readdirSync(folder)
    .sort()
    .flatMap((name) => examplesIn(name));
}

/** A heading such as `## yes_but asks ?requests` labels the lines under it. */
function examplesIn(name: string): Written[] {
  const language = name.split(".").at(-2) ?? "";
  const examples: Written[] = [];
  let heading: string[] = [];
  for (const line of readFileSync(new URL(name, folder), "utf8").split(/\r?\n/)) {
    if (line.startsWith("## ")) heading = line.slice(3).split(" ");
    else if (line && !line.startsWith("# ")) {
      const labels = heading.filter((word) => !word.startsWith("?")).map(labelOf);
      const open = heading.filter((word) => word.startsWith("?")).map(labelOf);
      examples.push({ text: line, labels, open, language });
    }
  }
  return examples;
}

function labelOf(word: string): Label {
  const label = LABELS.find((known) => known === word.replace("?", ""));
  if (!label) throw new Error(`A heading in scripts/acts/examples names no act: ${word}`);
  return label;
}
