import {
  byPosition,
  detectLanguage,
  type Language,
  phraseMatcher,
  replaceRanges,
  spanOf,
  withoutOverlaps,
} from "../text/index.js";
import { formRules } from "./form-rules.js";
import { readCopy } from "./markup.js";
import { appliesIn, type Finding, type Rule } from "./rule.js";
import type { BrandSettings, RuleSet } from "./settings.js";
import type { CheckOptions, CheckResult, Level } from "./types.js";
import { wordingRules } from "./wording-rules.js";

export interface Rules {
  check(text: string, options?: CheckOptions): CheckResult;
  /** Puts the preferred wording in, and leaves markup, addresses and allowed phrases as they are. */
  applyReplacements(text: string, options?: Pick<CheckOptions, "channel">): string;
  /** Adds the required text that is missing, in the given language where a rule offers it. */
  withRequired(
    text: string,
    options: Pick<CheckOptions, "channel"> & { language: Language },
  ): string;
  /** What is sent in place of a reply that could not be mended. */
  safeText(language: Language): string;
  /** These rules and a persona's or a brief's. The added set cannot allow what these forbid. */
  extend(set: RuleSet): Rules;
}

/** The share of the score that is left after one violation. */
const KEPT: Record<Level, number> = { block: 0.5, evidence: 0.5, warn: 0.9 };

function isBacked({ level, claim }: Finding, evidence: readonly string[]): boolean {
  if (level !== "evidence" || !claim) return false;
  const match = phraseMatcher([claim]);
  return evidence.some((source) => match(source).length > 0);
}

function findAll(
  rules: Rule[],
  text: string,
  { channel, partial, evidence = [] }: CheckOptions,
): Finding[] {
  const applicable = rules.filter((rule) => appliesIn(rule, channel) && !(partial && rule.whole));
  if (applicable.length === 0) return [];
  const copy = readCopy(text);
  const findings = applicable.flatMap((rule) => rule.find(copy));
  // Two sets may hold the same rule.
  const distinct = new Map(
    findings.map((each) => [`${each.start} ${each.end} ${each.level} ${each.instruction}`, each]),
  );
  return [...distinct.values()].filter((each) => !isBacked(each, evidence)).sort(byPosition);
}

/** The marks inside a replaced stretch stay, or `**cheap** rooms` would lose half of a pair. */
function markupInside(source: string): string {
  const copy = readCopy(source);
  const visible = Array.from({ length: copy.text.length }, (_, index) =>
    copy.original(index, index + 1),
  );
  return replaceRanges(source, withoutOverlaps(visible), () => "");
}

function replacementOf(text: string, { start, end, replacement }: Finding): string {
  const markup = markupInside(text.slice(start, end));
  const isPair = /^([*_~`]+)\1$/.test(markup) && markup !== "**" && markup !== "__";
  return `${replacement}${isPair ? "" : markup}`;
}

function addRequired(
  rules: Rule[],
  text: string,
  channel: string | undefined,
  language: Language,
): string {
  const added = new Set<Finding["missing"]>();
  const parts = { start: [] as string[], anywhere: [text], end: [] as string[] };
  // What is added may call for more, so each rule is looked at again, and served only once.
  while (true) {
    const whole = [...parts.start, ...parts.anywhere, ...parts.end].join("\n\n");
    const { missing } =
      findAll(rules, whole, { channel }).find((each) => each.missing && !added.has(each.missing)) ??
      {};
    if (!missing) return whole;
    added.add(missing);
    const inLanguage = missing.anyOf.filter(
      (wording) => detectLanguage(wording, language) === language,
    );
    parts[missing.position].push(inLanguage[0] ?? missing.anyOf[0] ?? "");
  }
}

function assemble(settings: BrandSettings, rules: Rule[], allowed: readonly string[]): Rules {
  return {
    check(text, options = {}) {
      const violations = findAll(rules, text, options).map(
        ({ rule, level, instruction, ...range }) => ({
          rule,
          level,
          ...spanOf(text, range),
          instruction,
        }),
      );
      const score = violations.reduce((left, { level }) => left * KEPT[level], 1);
      const passed = violations.every(({ level }) => level === "warn");
      return { passed, score: Math.round(score * 100) / 100, violations };
    },
    applyReplacements(text, options = {}) {
      const replaceable = findAll(rules, text, { ...options, partial: true }).filter(
        (each) => each.replacement,
      );
      return replaceRanges(text, withoutOverlaps(replaceable), (each) => replacementOf(text, each));
    },
    withRequired: (text, { channel, language }) => addRequired(rules, text, channel, language),
    safeText: (language) => settings.safeText[language],
    extend(set) {
      const allAllowed = [...allowed, ...set.allowed];
      return assemble(
        settings,
        [...rules, ...wordingRules(set, allAllowed), ...formRules(set)],
        allAllowed,
      );
    },
  };
}

export function compileRules(settings: BrandSettings): Rules {
  return assemble(settings, [], []).extend(settings);
}
