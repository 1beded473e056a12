import { readFileSync } from "node:fs";
import { z } from "zod";
import { DAY_MS } from "../../durations.js";
import type { Language } from "../../text/index.js";
import { parseYaml } from "../../workspace/index.js";
import { CATEGORIES, type Category, type Fact } from "../types.js";

const inBothLanguages = z.tuple([z.string(), z.string()]).transform(([en, zh]) => ({ en, zh }));
const pattern = z.string().transform((source) => new RegExp(source));

const attributeSchema = z.strictObject({
  category: z.enum(CATEGORIES),
  importance: z.number(),
  single: z.boolean().optional(),
  topics: z.record(z.string(), inBothLanguages).optional(),
  openTopic: z.boolean().optional(),
  listed: z.boolean().optional(),
  accumulates: z.boolean().optional(),
  lifelong: z.boolean().optional(),
  vital: z.boolean().optional(),
  wholeClause: z.boolean().optional(),
  kin: z.string().optional(),
  standing: z.boolean().optional(),
  opposite: z.string().optional(),
  halfLifeDays: z.number().optional(),
  lifeDays: z.number().optional(),
  label: inBothLanguages,
  say: inBothLanguages.optional(),
  cues: pattern.optional(),
  traces: pattern.optional(),
});

export type Attribute = z.infer<typeof attributeSchema>;

const FADING: Record<Category, { halfLifeDays: number; lifeDays?: number }> = {
  profile: { halfLifeDays: Number.POSITIVE_INFINITY },
  preference: { halfLifeDays: 365 },
  event: { halfLifeDays: 60 },
  task: { halfLifeDays: 14, lifeDays: 60 },
  promise: { halfLifeDays: 30, lifeDays: 90 },
};

let catalogue: Map<string, Attribute> | undefined;

export function attributes(): Map<string, Attribute> {
  if (!catalogue) {
    const text = readFileSync(new URL("./attributes.yaml", import.meta.url), "utf8");
    const parsed = parseYaml(z.record(z.string(), attributeSchema), text, "attributes.yaml");
    catalogue = new Map(Object.entries(parsed));
  }
  return catalogue;
}

/** `favourite:colour` is the attribute `favourite` with the topic `colour`. */
export function partsOf(attribute: string): { name: string; topic: string } {
  const [name = "", topic = ""] = attribute.split(":");
  return { name, topic };
}

export function traitsOf(attribute: string): Attribute | undefined {
  return attributes().get(partsOf(attribute).name);
}

/** Whether a new value leaves no room for the old one. A favourite of nothing named leaves room. */
export function holdsOneValue(attribute: string): boolean {
  const { name, topic } = partsOf(attribute);
  const traits = traitsOf(attribute);
  if (traits?.topics && Object.hasOwn(traits.topics, topic)) return true;
  return Boolean(traits?.single) && (topic !== "" || !["favourite", "detail"].includes(name));
}

export function isVital({ attribute }: Pick<Fact, "attribute">): boolean {
  return traitsOf(attribute)?.vital ?? false;
}

/** The topic's name in each language, or the customer's own word for it. */
export function topicNames(attribute: string): Record<Language, string> {
  const { topic } = partsOf(attribute);
  const known = Object.entries(traitsOf(attribute)?.topics ?? {}).find(([name]) => name === topic);
  return known?.[1] ?? { en: topic, zh: topic };
}

/** The attributes that a folded text names, and the text without those words. */
export function attributesIn(folded: string): { names: string[]; rest: string } {
  const names: string[] = [];
  let rest = folded;
  for (const [name, { cues }] of attributes()) {
    if (!cues?.test(folded)) continue;
    names.push(name);
    rest = rest.replace(cues, " ");
  }
  return { names, rest };
}

type Dated = Pick<Fact, "category" | "attribute" | "at" | "date">;

/** A plan is fresh until its day has come. */
function freshUntil({ at, date }: Dated): number {
  return date ? Math.max(at, Date.parse(date)) : at;
}

export function expiryOf(fact: Dated): number | null {
  const days = traitsOf(fact.attribute)?.lifeDays ?? FADING[fact.category].lifeDays;
  return days ? freshUntil(fact) + days * DAY_MS : null;
}

/** Its importance, less what time has taken. */
export function weightOf(fact: Fact, now: number): number {
  if (fact.standing) return fact.importance;
  const halfLife = traitsOf(fact.attribute)?.halfLifeDays ?? FADING[fact.category].halfLifeDays;
  const age = Math.max(0, now - freshUntil(fact)) / DAY_MS;
  return fact.importance * 0.5 ** (age / halfLife);
}
