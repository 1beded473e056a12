import { InputError } from "../errors.js";
import { wordingIn } from "../text/index.js";
import { isOnForm, rulesFor } from "./assignment.js";
import type { Brief } from "./brief.js";
import { type Channel, channelNamed, ruleNamesOf } from "./channels/channel.js";
import type { CampaignsDeps } from "./deps.js";
import { frameOf, wordsOfFrame } from "./export/frame.js";

/** Refuses a brief that no writer could follow without breaking a rule. */
export function checkBrief(deps: CampaignsDeps, brief: Brief): void {
  const channels = brief.channels.map((name) => channelNamed(deps.channels(), name));
  const problems = new Set(channels.flatMap((channel) => problemsIn(deps, brief, channel)));
  for (const problem of requiredYetForbidden(deps, brief)) problems.add(problem);
  if (problems.size === 0) return;
  const list = [...problems].map((problem) => `\n  ${problem}`).join("");
  throw new InputError("contradictory_brief", `The brief cannot be followed:${list}\n`, {
    fix: "Change the brief, or list the phrase under `allowed` in brand.yaml.",
  });
}

function problemsIn(deps: CampaignsDeps, brief: Brief, channel: Channel): string[] {
  const languages = brief.languages.filter((language) => channel.languages.includes(language));
  if (languages.length === 0) {
    return [
      `channels: ${channel.name} needs ${channel.languages.join(" or ")} among the languages.`,
    ];
  }
  const rules = rulesFor(deps, brief);
  const texts = languages.flatMap((language): [string, string][] => [
    ["product", wordingIn(brief.product, language)],
    ["value", wordingIn(brief.value, language)],
    ["offer", wordingIn(brief.offer ?? "", language)],
    ["name", brief.name?.replaceAll("-", " ") ?? ""],
    ["keywords", brief.keywords.join("\n")],
    ["the sender's name or footer", wordsOfFrame(frameOf(deps, language), channel).join("\n")],
  ]);
  return texts.flatMap(([key, text]) =>
    ruleNamesOf(channel)
      .flatMap((name) => rules.check(text, { channel: name, partial: true }).violations)
      .filter(({ rule, level }) => level === "block" && !isOnForm(rule))
      .map(({ instruction }) => `${key}: ${instruction}`),
  );
}

function requiredYetForbidden(deps: CampaignsDeps, brief: Brief): string[] {
  const rules = rulesFor(deps, brief);
  const channels = brief.channels.flatMap((name) =>
    ruleNamesOf(channelNamed(deps.channels(), name)),
  );
  const demanded = channels.flatMap((channel) =>
    brief.languages.map((language) => ({
      channel,
      text: rules.withRequired("", { channel, language }),
    })),
  );
  return demanded.flatMap(({ channel, text }) =>
    rules
      .check(text, { channel, partial: true })
      .violations.filter(({ rule, level }) => level === "block" && rule.startsWith("forbidden:"))
      .map(({ text: term }) => `forbidden: the brand requires text that holds "${term}".`),
  );
}
