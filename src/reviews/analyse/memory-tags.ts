import type { Language } from "../../text/index.js";
import { type Dimension, type Segment, TAGS, type Tag } from "../types.js";
import { entriesOf, Glossary, readData } from "./glossary.js";
import type { Opinion } from "./opinions.js";

type Cue = Tag | "self" | "body";
type Cues = Map<Cue, string>;

/** A sentiment this far from neutral is a feeling, and one this near is none. */
const STRONG = 0.42;
const FAINT = 0.12;
const REGULAR_PAST = /^[a-z]{3,}ed$/;

let glossaries: [Cue, Glossary<Cue>][] | undefined;

/** One glossary a cue, because a word may be a sign of several. */
function load(): [Cue, Glossary<Cue>][] {
  const lists = readData<Record<Cue, string>>(new URL("./cues.yaml", import.meta.url));
  return (Object.entries(lists) as [Cue, string][]).map(([cue, list]) => [
    cue,
    new Glossary([[cue, entriesOf(list)]]),
  ]);
}

function cuesIn(tokens: readonly string[]): Cues {
  glossaries ??= load();
  const cues: Cues = new Map();
  for (const [cue, glossary] of glossaries) {
    const [first] = glossary.find(tokens);
    if (first) cues.set(cue, first.phrase);
  }
  const verb = tokens.find((token) => REGULAR_PAST.test(token));
  if (verb && !cues.has("time-present") && !cues.has("time-past")) cues.set("time-past", verb);
  return cues;
}

function tagsOf(cues: Cues, strength: number): Tag[] {
  const tags = new Set<Cue>(cues.keys());
  const isEvent = tags.has("time-past");
  if (isEvent) tags.add("episodic");
  else if (!tags.has("time-future")) tags.add("semantic").add("time-present");
  if (strength >= STRONG) tags.add("emotional");
  if (tags.has("self") && !tags.has("implicit")) tags.add("explicit");
  if (isEvent && !tags.has("fiction")) tags.add("reality");
  if (tags.has("long-term")) tags.delete("short-term");
  return TAGS.filter((tag) => tags.has(tag));
}

function dimensionOf(cues: Cues, strength: number): Dimension {
  if (cues.has("body")) return "physical";
  return cues.has("emotional") || strength >= STRONG ? "emotional" : "intellectual";
}

const REASONS = {
  en: {
    tones: ["A complaint", "Neutral", "Praise"],
    kinds: ["about something that happened", "about what is to come", "about how things are"],
    say: (tone = "", kind = "", words = "") => `${tone}, ${kind}${words && ` (${words})`}.`,
    not: "not ",
    empty: "It recalls nothing.",
  },
  zh: {
    tones: ["不满", "中性", "称赞"],
    kinds: ["讲述亲身经历", "谈到今后", "陈述一般情况"],
    say: (tone = "", kind = "", words = "") => `${tone}，${kind}${words && `（${words}）`}。`,
    not: "不",
    empty: "没有涉及任何记忆。",
  },
};

interface Reading {
  tokens: readonly string[];
  opinions: readonly Opinion[];
  sentiment: number;
  hasTopic: boolean;
  language: Language;
}

export function rememberedAs(reading: Reading): Pick<Segment, "tags" | "dimension" | "reason"> {
  const { sentiment, opinions } = reading;
  const cues = cuesIn(reading.tokens);
  const strength = Math.abs(sentiment - 0.5);
  const { tones, kinds, not, say, empty } = REASONS[reading.language];
  if (cues.size === 0 && opinions.length === 0 && !reading.hasTopic && strength < 2 * FAINT) {
    return { tags: ["memoryless"], dimension: "intellectual", reason: empty };
  }
  const tags = tagsOf(cues, strength);
  const tone = tones[strength < FAINT ? 1 : 1 + Math.sign(sentiment - 0.5)];
  const time = (["episodic", "time-future", "semantic"] as const).findIndex((tag) =>
    tags.includes(tag),
  );
  const words = opinions
    .slice(0, 3)
    .map(({ phrase, negated }) => (negated ? not + phrase : phrase));
  const reason = say(tone, kinds[time], words.join(", "));
  return { tags, dimension: dimensionOf(cues, strength), reason };
}
