import type { Language } from "../text/index.js";
import { dataFile } from "./data-file.js";

/**
 * A file in rules/. Patterns are regular expressions over `plain` text, in which `<name>` stands
 * for any entry of that list in `words`, `~` for a few words of the same clause, and a space may
 * be missing. English patterns match whole words; `other` holds stems of every other language.
 */
type RuleFile = Record<Language, Section> & { other?: Section };

interface Section {
  words?: Record<string, string[]>;
  /** No rule fires straight after one of these, such as a negation. */
  notAfter?: string[];
  rules: {
    name: string;
    match: string[];
    /** Look-alikes, by what comes straight before, straight after, or anywhere in the sentence. */
    notAfter?: string[];
    notBefore?: string[];
    unless?: string[];
  }[];
}

interface Rule {
  name: string;
  script: RegExp;
  match: RegExp;
  notAfter?: RegExp;
  notBefore?: RegExp;
  unless?: RegExp;
}

export interface RuleHit {
  rule: string;
  cue: string;
}

const syntax = {
  en: { script: /[a-z]/, open: "\\b", close: "(?!\\B\\w)", gap: "(?:\\w{1,20}\\s){0,4}" },
  zh: { script: /[\u4e00-\u9fff]/, open: "", close: "", gap: "[^,.?!]{0,6}" },
  other: { script: /\S/, open: "", close: "", gap: "" },
};

/** How far a look-alike may stand from a match. It keeps a long text's cost linear. */
const reach = 90;

function compile(section: Section, language: keyof RuleFile): Rule[] {
  const { script, open, close, gap } = syntax[language];
  const expand = (patterns: string[]): string =>
    `(?:${patterns.join("|")})`.replace(/<(\w+)>/g, (_, name: string) => {
      const words = section.words?.[name];
      if (!words) throw new Error(`A safety rule names <${name}>, which is not in its words.`);
      return expand(words);
    });
  const source = (patterns: string[]): string => {
    // The space after "any word" must stay, or a long run of letters could be split every way.
    const spaced = expand(patterns).replace(/(?<!\\w\+) /g, " ?");
    return open + spaced.replace(/~( \?)?/g, gap) + close;
  };
  const guard = (patterns: string[] = [], start = "", end = ""): RegExp | undefined =>
    patterns.length > 0 ? new RegExp(start + source(patterns) + end) : undefined;

  return section.rules.map((rule) => ({
    name: rule.name,
    script,
    match: new RegExp(source(rule.match), "g"),
    notAfter: guard([...(section.notAfter ?? []), ...(rule.notAfter ?? [])], "", " ?$"),
    notBefore: guard(rule.notBefore, "^ ?"),
    unless: guard(rule.unless),
  }));
}

function isLookAlike(rule: Rule, text: string, match: RegExpExecArray): boolean {
  const end = match.index + match[0].length;
  const before = text.slice(Math.max(0, match.index - reach), match.index).replace(/.*[.?!]/, "");
  const after = text.slice(end, end + reach).replace(/[.?!].*/, "");
  return Boolean(
    rule.notAfter?.test(before) ||
      rule.notBefore?.test(after) ||
      rule.unless?.test(before + match[0] + after),
  );
}

function firstHit(rule: Rule, text: string): RuleHit[] {
  if (!rule.script.test(text) || text.search(rule.match) < 0) return [];
  for (const match of text.matchAll(rule.match)) {
    if (!isLookAlike(rule, text, match)) return [{ rule: rule.name, cue: match[0].trim() }];
  }
  return [];
}

/** The matcher for `rules/NAME.yaml`. It takes `plain` text, and gives at most one hit a rule. */
export function ruleSet(name: string): (plainText: string) => RuleHit[] {
  const rules = dataFile(`rules/${name}.yaml`, (file: RuleFile) => [
    ...compile(file.en, "en"),
    ...compile(file.zh, "zh"),
    ...(file.other ? compile(file.other, "other") : []),
  ]);
  return (text) => rules().flatMap((rule) => firstHit(rule, text));
}
