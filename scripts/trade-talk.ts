// Everyday messages to many trades, borrowed from the examples of other classifiers. They teach the
// acts and the gate what is ordinary.
import { readdirSync, readFileSync } from "node:fs";

/** No fit of the acts or the gate reads these shops, so they can check one. */
const HELD_OUT = ["cookware.txt", "dental.txt", "grooming.txt", "nursery.txt"];
/** Under these headings some do want a person, threaten the law or are in danger. */
const NOT_ORDINARY = /\b(contact|privacy|liability|urgent help|callback|complaint|other)$/;
/** These may well be emergencies. */
const DANGERS = [
  "theres a gassy smell in the kitchen",
  "theres blood coming from where she was stitched",
];

interface Section {
  file: string;
  heading: string;
  lines: string[];
}

function sectionsIn(path: string, headingMark: RegExp): Section[] {
  const folder = new URL(path, import.meta.url);
  return readdirSync(folder)
    .sort()
    .flatMap((file) => {
      const [, ...sections] = readFileSync(new URL(file, folder), "utf8").split(headingMark);
      return sections.map((section) => {
        const [heading = "", ...lines] = section.trim().split(/\r?\n/);
        return { file, heading, lines: lines.filter((line) => line && !line.startsWith("#")) };
      });
    });
}

function questionsToShops(): string[] {
  return sectionsIn("knowledge/shops/", /^=== /m)
    .filter(({ file, heading }) => heading === "questions" && !HELD_OUT.includes(file))
    .flatMap(({ lines }) => lines.map((line) => line.replace(/ \|.*/, "")));
}

/** A topic's messages stand before its sentences of policy, the first of which has a full stop. */
function questionsOnTopics(): string[] {
  return sectionsIn("knowledge/topics/", /^## /m)
    .filter(({ heading }) => !NOT_ORDINARY.test(heading))
    .flatMap(({ lines }) => {
      const policy = lines.findIndex((line) => /[.。]$/.test(line));
      return policy < 0 ? lines : lines.slice(0, policy);
    });
}

/** Under a heading that starts with a dash are names of flows, which no customer wrote. */
function requestsForJobs(): string[] {
  return sectionsIn("flows/examples/", /^## /m)
    .filter(({ heading }) => !heading.startsWith("-") && !NOT_ORDINARY.test(heading))
    .flatMap(({ lines }) => lines);
}

export function tradeTalk(): string[] {
  const texts = new Set([...questionsToShops(), ...questionsOnTopics(), ...requestsForJobs()]);
  return [...texts].filter((text) => !DANGERS.includes(text));
}
