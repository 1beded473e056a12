import { COUNTED_IN, describeBrand, describeRules } from "../../brand/index.js";
import { wordingIn } from "../../text/index.js";
import { type Assignment, ruleSetOf } from "../assignment.js";
import { describeAttributes } from "../attributes.js";
import { type Field, ruleNamesOf } from "../channels/channel.js";
import type { CampaignsDeps } from "../deps.js";

/** The first stage: what the brief, the calendar and earlier results ask of this piece. */
export function sense({ brief, piece, channel, keywords }: Assignment): string[] {
  const { language, variants } = piece;
  const isSearched = channel.format === "article" || channel.format === "google-search";
  const hasLinks = Object.values(channel.fields).some(({ text }) => text === "markdown");
  return [
    `The piece: ${channel.title}, going out on ${piece.date}. ${piece.purpose}`,
    `Product: ${wordingIn(brief.product, language)}`,
    `Readers: ${wordingIn(brief.audience, language)}`,
    channel.schedule.length > 1 &&
      `It is one of a series, and must not repeat the others: ${channel.schedule.map(({ purpose }) => purpose).join(" ")}`,
    brief.tone && `Tone: ${brief.tone}`,
    channel.advice,
    isSearched && `Keywords, the main one first: ${keywords.join(", ")}`,
    hasLinks && `Pages to link to: ${[brief.url, ...brief.links].join(" ")}`,
    ...variants.map(
      ({ part, attributes }) =>
        `Variant ${part}: ${describeAttributes(attributes) || "an angle of its own"}.`,
    ),
    ...piece.guidance.map((line) => `From earlier results: ${line}`),
  ].filter((line): line is string => Boolean(line));
}

/** The second stage: the piece's structure, with the limits that it will be held to. */
export function model({ channel }: Assignment): string[] {
  return Object.entries(channel.fields).map(([name, spec]) => `${name}: ${describeField(spec)}`);
}

function describeField({ about, items, max, advised, count, text }: Field): string {
  const what = items ? `${items.min} to ${items.max} ${about}, each` : `${about},`;
  const length = advised?.min
    ? `${advised.min} to ${advised.max}`
    : `at most ${advised?.max ?? max}`;
  return `${what} ${length} ${COUNTED_IN[count]}${text === "markdown" ? ", in Markdown" : ""}`;
}

/** The brand's voice, and each rule of the brand or the brief that reaches this channel. */
export function brandLines({ brand }: CampaignsDeps, { brief, channel }: Assignment): string {
  const { settings } = brand();
  const rulesIn = (name: string): string[] =>
    [settings, ruleSetOf(brief)].flatMap((set) =>
      describeRules(set, { channel: name }).split("\n"),
    );
  const names = ruleNamesOf(channel);
  const general = new Set([
    ...describeBrand(settings, { channel: channel.name }).split("\n"),
    ...names.flatMap(rulesIn),
  ]);
  const ofFields = Object.keys(channel.fields).flatMap((field) =>
    names
      .flatMap((name) => rulesIn(`${name}.${field}`))
      .filter((line) => line && !general.has(line))
      .map((line) => `${line} (in ${field})`),
  );
  return [...general, ...ofFields].filter(Boolean).join("\n");
}
