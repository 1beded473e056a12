import { type RuleSet, type Rules, ruleSetSettings } from "../brand/index.js";
import { type Language, wordingIn } from "../text/index.js";
import type { Brief } from "./brief.js";
import { type Channel, channelNamed } from "./channels/channel.js";
import { factsFor, subjectOf } from "./claims/facts.js";
import type { Dossier } from "./claims/types.js";
import type { CampaignsDeps } from "./deps.js";
import { type Frame, frameOf } from "./export/frame.js";
import type { CampaignRecord, Fact, Piece } from "./types.js";

/** All that the writer, the editor and the export need to know of one piece, as things stand now. */
export interface Assignment {
  brief: Brief;
  piece: Piece;
  channel: Channel;
  rules: Rules;
  facts: Fact[];
  keywords: string[];
  frame: Frame;
}

export function ruleSetOf({ forbidden }: Brief): RuleSet {
  return ruleSetSettings.parse({ forbidden });
}

export function rulesFor(deps: Pick<CampaignsDeps, "brand">, brief: Brief): Rules {
  return deps.brand().rules.extend(ruleSetOf(brief));
}

export function assign(
  deps: CampaignsDeps,
  { brief, keywords, facts }: CampaignRecord,
  piece: Piece,
): Assignment {
  const channel = channelNamed(deps.channels(), piece.channel);
  return {
    brief,
    piece,
    channel,
    rules: rulesFor(deps, brief),
    facts: factsFor(facts, piece.language),
    keywords: keywords[piece.language] ?? [],
    frame: frameOf(deps, piece.language),
  };
}

export function dossierOf(
  { brief, facts }: Pick<CampaignRecord, "brief" | "facts">,
  language: Language,
): Dossier {
  return { product: wordingIn(brief.product, language), facts: factsFor(facts, language) };
}

/** What may back wording that the brand allows only with a source: our own word on what we offer. */
export function sourcesIn(facts: Fact[]): string[] {
  return facts
    .filter((fact) => fact.kind !== "review" && subjectOf(fact) !== "other")
    .map(({ text }) => text);
}

/** Whether words that no writer chose, such as a caption or a keyword, may leave. */
export function mayLeave(
  rules: Rules,
  text: string,
  channels: string[],
  evidence: string[] = [],
): boolean {
  return channels.every((channel) =>
    rules
      .check(text, { channel, partial: true, evidence })
      .violations.every(({ rule, level }) => level === "warn" || isOnForm(rule)),
  );
}

/** Rules on length and structure are for copy, and say nothing of a name or a source. */
export function isOnForm(rule: string): boolean {
  return /^(length|structure):/.test(rule);
}
