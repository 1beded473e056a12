import type { Language } from "../../text/index.js";
import type { ReviewsSettings } from "../settings.js";
import { entriesOf, Glossary, readData } from "./glossary.js";

/** The topic of a segment that is about the whole experience, or nothing in particular. */
export const OVERALL = "overall";

type Both = Record<Language, string>;
type OwnTopics = ReviewsSettings["topics"];

interface Topic {
  names: Both;
  says: Both;
  praised?: Both;
  scene: string;
  words: string;
}

const NO_TOPICS: OwnTopics = {};

let loaded: Map<string, Topic> | undefined;
const glossaries = new WeakMap<OwnTopics, Glossary<string>>();

export function builtInTopics(): Map<string, Topic> {
  const file = new URL("./topics.yaml", import.meta.url);
  loaded ??= new Map(Object.entries(readData<Record<string, Topic>>(file)));
  return loaded;
}

export function namesOf(topic: string): Both {
  if (topic === OVERALL) return { en: "Overall", zh: "总体" };
  return builtInTopics().get(topic)?.names ?? { en: topic, zh: topic };
}

/** These name where or what, and give way to a word that says what about it: "a noisy room". */
const BROAD = new Set(["room", "flight", "food", "quality"]);

export function topicIn(tokens: readonly string[], own = NO_TOPICS): string | undefined {
  const named = glossaryFor(own)
    .find(tokens)
    .map(({ meaning }) => meaning);
  return (
    named.find((topic) => Object.hasOwn(own, topic)) ??
    named.find((topic) => !BROAD.has(topic)) ??
    named[0]
  );
}

function glossaryFor(own: OwnTopics): Glossary<string> {
  const known = glossaries.get(own);
  if (known) return known;
  const builtIn = [...builtInTopics()].map(
    ([name, { words }]) => [name, entriesOf(words)] as const,
  );
  const glossary = new Glossary([...builtIn, ...Object.entries(own)]);
  glossaries.set(own, glossary);
  return glossary;
}
