import type { Language } from "../../text/index.js";
import type { ReviewsSettings } from "../settings.js";
import { entriesOf, Glossary, readData, tokensOf } from "./glossary.js";

/** The topic of a segment that is about the whole experience, or that names no known topic. */
export const OVERALL = "overall";

type Both = Record<Language, string>;

/**
 * What any trade has, by the nouns that can mean nothing else, so that a template may repeat them.
 * What a set of reviews is really about is found by `themes/`.
 */
export const COMMON_TOPICS: Record<string, { says: Both; nouns: string[] }> = {
  service: {
    says: { en: "the service", zh: "服务" },
    nouns: ["service", "staff", "服务", "客服", "工作人员"],
  },
  delivery: {
    says: { en: "the delivery", zh: "配送" },
    nouns: ["delivery", "shipping", "物流", "快递", "配送", "发货"],
  },
  price: { says: { en: "the price", zh: "价格" }, nouns: ["price", "价格", "价钱", "性价比"] },
  quality: { says: { en: "the quality", zh: "品质" }, nouns: ["quality", "质量", "品质", "做工"] },
  fit: { says: { en: "the sizing", zh: "尺码" }, nouns: ["sizing", "true to size", "尺码"] },
};

let readyMade: Map<string, string> | undefined;

function wordsFor(name: string): string[] {
  const file = new URL("./offer-topics.yaml", import.meta.url);
  readyMade ??= new Map(Object.entries(readData<Record<string, string>>(file)));
  return entriesOf(readyMade.get(name) ?? name);
}

/** The team's topics, and those that its offers name, each with its words. */
export function teamTopics({ topics, offers }: ReviewsSettings): Map<string, string[]> {
  const offered = offers.flatMap((offer) => offer.topics ?? []);
  const withWords = offered.map((name) => [name, wordsFor(name)] as const);
  return new Map([...withWords, ...Object.entries(topics)]);
}

const common = new Glossary(
  Object.entries(COMMON_TOPICS).map(([name, { nouns }]) => [name, nouns]),
);
const glossaries = new WeakMap<ReviewsSettings, Glossary<string>>();

function namedIn(glossary: Glossary<string>, text: string): string[] {
  return glossary.find(tokensOf(text)).map(({ meaning }) => meaning);
}

/** The team's topics come first. */
export function topicIn(text: string, settings: ReviewsSettings): string | undefined {
  const own = glossaries.get(settings) ?? new Glossary(teamTopics(settings));
  glossaries.set(settings, own);
  return namedIn(own, text)[0] ?? namedIn(common, text)[0];
}

/** Whether the text has a noun of this common topic, or one of the words that the team gave theirs. */
export function namesOutright(text: string, topic: string, { topics }: ReviewsSettings): boolean {
  const words = Object.hasOwn(topics, topic) ? topics[topic] : undefined;
  return namedIn(words ? new Glossary([[topic, words]]) : common, text).includes(topic);
}
