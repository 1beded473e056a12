import {
  findAddresses,
  foldMapped,
  insideAny,
  phraseMatcher,
  type Range,
  withoutOverlaps,
} from "../text/index.js";
import { findAbsoluteClaims } from "./china-advertising.js";
import type { Copy } from "./markup.js";
import { compilePattern } from "./pattern.js";
import type { Finding, Rule } from "./rule.js";
import { forbiddenTerms, type RuleSet } from "./settings.js";

/** Finds in the visible text, with offsets in it. */
interface WordingRule extends Pick<Rule, "channels"> {
  find(text: string): Finding[];
}

function withReason(instruction: string, reason: string | undefined): string {
  return reason ? `${instruction} ${reason}` : instruction;
}

/** Terms with the same channels share a matcher, so a long list folds the text only once. */
function forbiddenRules(set: RuleSet): WordingRule[] {
  const groups = new Map<string, ReturnType<typeof forbiddenTerms>>();
  for (const term of forbiddenTerms(set)) {
    const key = JSON.stringify([term.channels, term.level, term.reason]);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(term);
  }
  return [...groups.values()].map((group) => {
    const { channels, level = "block", reason } = group[0] ?? {};
    const match = phraseMatcher(group.map(({ term }) => term));
    return {
      channels,
      find: (text) =>
        match(text).map(({ phrase, start, end }) => ({
          start,
          end,
          rule: `forbidden:${phrase}`,
          level,
          instruction: withReason(
            level === "evidence"
              ? `Say "${phrase}" only if a source does.`
              : `Do not say "${phrase}".`,
            reason,
          ),
        })),
    };
  });
}

/** "Customers" becomes "Guests" and "CUSTOMERS" "GUESTS", but a name keeps its own spelling. */
function inCaseOf(written: string, replacement: string): string {
  if (replacement !== replacement.toLowerCase()) return replacement;
  if (/^\p{Lu}[\p{Lu} -]{3,}$/u.test(written)) return replacement.toUpperCase();
  return /^\p{Lu}\p{Ll}/u.test(written)
    ? replacement.replace(/^./u, (first) => first.toUpperCase())
    : replacement;
}

function preferredRule({
  use,
  insteadOf,
  level,
  channels,
}: RuleSet["preferred"][number]): WordingRule {
  const [matchUnwanted, matchWanted] = [phraseMatcher(insteadOf), phraseMatcher([use])];
  // A rule may fix only a spelling, such as WiFi to Wi-Fi, which matching alone cannot tell apart.
  const fixesSpelling = matchUnwanted(use).some(({ start, end }) => end - start === use.length);
  return {
    channels,
    find(text) {
      const unwanted = matchUnwanted(text);
      if (unwanted.length === 0) return [];
      const right = matchWanted(text).filter(({ start, end }) => {
        const written = text.slice(start, end);
        return !fixesSpelling || written === inCaseOf(written, use);
      });
      const isRight = insideAny(right);
      return unwanted
        .filter((hit) => !isRight(hit))
        .map(({ phrase, start, end }) => ({
          start,
          end,
          rule: `preferred:${use}`,
          level,
          instruction: `Say "${use}" instead of "${phrase}".`,
          replacement: inCaseOf(text.slice(start, end), use),
        }));
    },
  };
}

function patternRule({
  pattern,
  matchCase,
  level,
  reason,
  channels,
}: RuleSet["patterns"][number]): WordingRule {
  const match = compilePattern(pattern, matchCase);
  const nonEmpty = (text: string): Range[] => match(text).filter(({ start, end }) => start < end);

  function matchFolded(text: string): Range[] {
    const folded = foldMapped(text);
    return nonEmpty(folded.text).map(({ start, end }) => folded.original(start, end));
  }

  return {
    channels,
    find: (text) =>
      withoutOverlaps([...nonEmpty(text), ...(matchCase ? [] : matchFolded(text))]).map(
        (range) => ({
          ...range,
          rule: `pattern:${pattern}`,
          level,
          instruction: withReason(`Reword "${text.slice(range.start, range.end)}".`, reason),
        }),
      ),
  };
}

function packRule({ name, channels }: RuleSet["packs"][number]): WordingRule {
  return {
    channels,
    find: (text) =>
      findAbsoluteClaims(text).map((claim) => ({
        ...claim,
        rule: name,
        instruction: `"${text.slice(claim.start, claim.end)}": ${claim.instruction}`,
      })),
  };
}

/** A term hits an address only by being one, as a rival's domain is. */
function outsideAddresses(copy: Copy, hits: Finding[]): Finding[] {
  const inAddress = insideAny(copy.addresses);
  return hits.filter(
    (hit) => !inAddress(hit) || findAddresses(copy.text.slice(hit.start, hit.end)).length > 0,
  );
}

/** The rules that object to certain words, except inside an address or an allowed phrase. */
export function wordingRules(set: RuleSet, allowed: readonly string[]): Rule[] {
  const matchAllowed = phraseMatcher(allowed);
  const rules = [
    ...forbiddenRules(set),
    ...set.preferred.map(preferredRule),
    ...set.patterns.map(patternRule),
    ...set.packs.map(packRule),
  ];
  return rules.map(({ channels, find }) => ({
    channels,
    find(copy) {
      const hits = find(copy.text);
      if (hits.length === 0) return [];
      const isAllowed = insideAny(matchAllowed(copy.text));
      return outsideAddresses(copy, hits)
        .filter((hit) => !isAllowed(hit))
        .map((hit) => ({
          ...hit,
          ...copy.original(hit.start, hit.end),
          claim: copy.text.slice(hit.start, hit.end),
        }));
    },
  }));
}
