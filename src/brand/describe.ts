import { describeLength, describeRequired, describeStructure } from "./form-rules.js";
import { appliesIn, quoted, type Rule } from "./rule.js";
import { type BrandSettings, forbiddenTerms, type RuleSet, requiredTexts } from "./settings.js";
import type { CheckOptions } from "./types.js";

type Where = Pick<CheckOptions, "channel">;

/** A longer list would crowd the prompt, and the check catches the rest. */
const MOST_TERMS_LISTED = 60;
const CHINA_ADVERTISING =
  "In Chinese, use no absolute terms such as 最佳, 顶级 or 国家级, and claim a rank only with its source.";

function listed(lead: string, terms: string[]): string[] {
  return terms.length > 0 ? [`${lead} ${quoted(terms.slice(0, MOST_TERMS_LISTED))}.`] : [];
}

/** The rules of a channel as a list for a prompt. Empty if there are none. */
export function describeRules(set: RuleSet, { channel }: Where = {}): string {
  const here = <T extends Pick<Rule, "channels">>(rules: T[]): T[] =>
    rules.filter((rule) => appliesIn(rule, channel));
  const terms = here(forbiddenTerms(set));
  const banned = terms.filter(({ level }) => level !== "evidence").map(({ term }) => term);
  const claims = terms.filter(({ level }) => level === "evidence").map(({ term }) => term);
  const lines = [
    ...listed("Never say", banned),
    ...listed("Unless a source does, never say", claims),
    ...listed("It is fine to say", terms.length > 0 ? set.allowed : []),
    ...here(set.preferred).map(
      ({ use, insteadOf }) => `Say "${use}" instead of ${quoted(insteadOf, " or ")}.`,
    ),
    ...here(set.patterns).flatMap(({ reason }) => reason ?? []),
    ...here(requiredTexts(set)).map(describeRequired),
    ...here(set.lengths).map(describeLength),
    ...here(set.structure).map(describeStructure),
    ...here(set.packs).map(() => CHINA_ADVERTISING),
  ];
  return lines.map((line) => `- ${line}`).join("\n");
}

/** The brand's name, voice and rules for a prompt. Empty for a blank brand. */
export function describeBrand(settings: BrandSettings, where: Where = {}): string {
  const { name, voice } = settings;
  return [
    name && `You write for ${name}.`,
    voice && `Voice: ${voice.trim()}`,
    describeRules(settings, where),
  ]
    .filter(Boolean)
    .join("\n");
}
