import { messageOf } from "../errors.js";
import type { Embedder, Models } from "../models/types.js";
import { dot } from "../search/index.js";
import { phraseMatcher, sentences } from "../text/index.js";
import { plain } from "./plain.js";
import { ruleSet } from "./rules.js";
import type { SafetySettings } from "./settings.js";
import type { FilterResult, Safety } from "./types.js";

type Topics = SafetySettings["blockedTopics"];

/** The built-in embedder's cosine for one thought in two wordings, which `likeness` is a share of. */
const COSINE_OF_FULL_LIKENESS = 0.8;

interface Topic {
  name: string;
  likeness: number;
  examples: string[];
  mentionedIn(text: string): boolean;
  vectors?: Float32Array[];
}

const builtInRules = ruleSet("content");

/** Past this many, a text's sentences are compared in runs, so that a long one stays quick. */
const maxPassages = 16;

function compile(topics: Topics): Topic[] {
  return Object.entries(topics).map(([name, { words, examples, likeness }]) => {
    const match = phraseMatcher([...words, ...examples]);
    return { name, likeness, examples, mentionedIn: (text) => match(text).length > 0 };
  });
}

function passagesOf(text: string): string[] {
  const spans = sentences(text);
  const size = Math.ceil(spans.length / maxPassages);
  const runs = spans.flatMap((first, index) =>
    index % size === 0 ? text.slice(first.start, spans[index + size]?.start).trim() : [],
  );
  return [...new Set([text, ...runs])];
}

async function nearTopic(
  text: string,
  topics: Topic[],
  embedder: Embedder,
): Promise<Topic | undefined> {
  const passages = await embedder.embed(passagesOf(text));
  for (const topic of topics) {
    topic.vectors ??= await embedder.embed(topic.examples);
    const isNear = (example: Float32Array): boolean =>
      passages.some((passage) => dot(passage, example) >= topic.likeness * COSINE_OF_FULL_LIKENESS);
    if (topic.vectors.some(isNear)) return topic;
  }
  return undefined;
}

const verdict = (topic?: string): FilterResult =>
  topic === undefined ? { blocked: false } : { blocked: true, topic };

export function createFilter(
  models: Pick<Models, "builtInEmbedder">,
  settings: () => SafetySettings,
): Pick<Safety, "filter" | "filterWords"> {
  const compiled = new WeakMap<Topics, Topic[]>();

  function topics(): Topic[] {
    const { blockedTopics } = settings();
    const current = compiled.get(blockedTopics) ?? compile(blockedTopics);
    compiled.set(blockedTopics, current);
    return current;
  }

  function filterWords(text: string): FilterResult {
    const own = topics().find((topic) => topic.mentionedIn(text));
    return verdict(own?.name ?? builtInRules(plain(text))[0]?.rule);
  }

  async function filter(text: string): Promise<FilterResult> {
    const byWords = filterWords(text);
    const withExamples = topics().filter((topic) => topic.examples.length > 0);
    if (byWords.blocked || withExamples.length === 0 || !text.trim()) return byWords;
    const embedder = models.builtInEmbedder();
    if (!embedder)
      return { ...byWords, notice: "With no local embedder, only words were checked." };
    try {
      return verdict((await nearTopic(text, withExamples, embedder))?.name);
    } catch (error) {
      const notice = `The embedder failed, so only words were checked: ${messageOf(error)}`;
      return { ...byWords, notice };
    }
  }

  return { filter, filterWords };
}
