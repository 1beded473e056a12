import { findAddresses, phraseMatcher, type Range, sentences } from "../text/index.js";
import { COUNTED_IN, countLength } from "./counting.js";
import type { Copy } from "./markup.js";
import { quoted, type Rule } from "./rule.js";
import { type RuleSet, requiredTexts } from "./settings.js";
import { FIND_ELEMENTS, paragraphs } from "./structure.js";

type Required = ReturnType<typeof requiredTexts>[number];
type Length = RuleSet["lengths"][number];
type Structure = RuleSet["structure"][number];

const NOWHERE: Range = { start: 0, end: 0 };
const WORDS = /[\p{L}\p{N}]/u;
const PLACES = { anywhere: "Include", start: "Start with", end: "End with" };
const PIECES: Record<Length["per"], (text: string) => Range[]> = {
  text: (text) => [{ start: 0, end: text.length }],
  paragraph: paragraphs,
  sentence: sentences,
};

function describeLimits({ min, max }: Length | Structure): string {
  if (min === undefined) return max === 0 ? "no" : `at most ${max}`;
  if (max === undefined) return `at least ${min}`;
  return min === max ? `exactly ${min}` : `${min} to ${max}`;
}

export function describeRequired({ anyOf, when, position }: Required): string {
  const condition = when ? ` if you mention ${quoted(when, " or ")}` : "";
  return `${PLACES[position]} ${quoted(anyOf, " or ")}${condition}.`;
}

export function describeLength(rule: Length): string {
  const subject = rule.per === "text" ? "the text" : `each ${rule.per}`;
  return `Keep ${subject} to ${describeLimits(rule)} ${COUNTED_IN[rule.count]}.`;
}

export function describeStructure(rule: Structure): string {
  return `Use ${describeLimits(rule)} ${rule.element}.`;
}

function requiredRule(required: Required): Rule {
  const { anyOf, when, position, level, channels } = required;
  const [matchText, matchCondition] = [phraseMatcher(anyOf), phraseMatcher(when ?? [])];
  // A required link counts also where only its label shows.
  const matchLink = phraseMatcher(
    anyOf.filter((phrase) => findAddresses(phrase)[0]?.text === phrase),
  );

  function isPresent({ text, source }: Copy): boolean {
    const hits = matchText(text);
    if (position === "start") return hits.some(({ start }) => !WORDS.test(text.slice(0, start)));
    if (position === "end") return hits.some(({ end }) => !WORDS.test(text.slice(end)));
    return hits.length > 0 || matchLink(source).length > 0;
  }

  return {
    channels,
    whole: true,
    find(copy) {
      if ((when && matchCondition(copy.text).length === 0) || isPresent(copy)) return [];
      return [
        {
          ...NOWHERE,
          rule: `required:${anyOf[0]}`,
          level,
          instruction: describeRequired(required),
          missing: required,
        },
      ];
    },
  };
}

function lengthRule(rule: Length): Rule {
  const { min = 0, max = Number.POSITIVE_INFINITY, count, per, level, channels } = rule;
  return {
    channels,
    whole: per !== "sentence",
    find: (copy) =>
      PIECES[per](copy.text).flatMap(({ start, end }) => {
        const piece = copy.text.slice(start, end).trim();
        const length = countLength(piece.replace(/\r\n/g, "\n").replace(/\n{3,}/g, "\n\n"), count);
        if (length >= min && length <= max) return [];
        const range = per === "text" ? NOWHERE : copy.original(start, end);
        const instruction = `${describeLength(rule)} It has ${length}.`;
        return [{ ...range, rule: `length:${per}`, level, instruction }];
      }),
  };
}

/** Too many can be seen in a piece of the text; too few only in the whole. */
function structureRules(rule: Structure): Rule[] {
  const { element, min = 0, max = Number.POSITIVE_INFINITY, level, channels } = rule;
  const limit = (isBroken: (count: number) => boolean, whole: boolean): Rule => ({
    channels,
    whole,
    find(copy) {
      const found = FIND_ELEMENTS[element](copy);
      if (!isBroken(found.length)) return [];
      const { start, end } = found[max] ?? NOWHERE;
      const instruction = `${describeStructure(rule)} It has ${found.length}.`;
      return [{ start, end, rule: `structure:${element}`, level, instruction }];
    },
  });
  return [limit((count) => count > max, false), limit((count) => count < min, true)];
}

/** The rules on what a text must hold, how long it is and how it is built. */
export function formRules(set: RuleSet): Rule[] {
  return [
    ...requiredTexts(set).map(requiredRule),
    ...set.lengths.map(lengthRule),
    ...set.structure.flatMap(structureRules),
  ];
}
