import { COUNTED_IN, countLength } from "../../brand/index.js";
import { detectLanguage, findAddresses, fold, rangeOf } from "../../text/index.js";
import type { Assignment } from "../assignment.js";
import type { Channel } from "../channels/channel.js";
import { type Line, partOf } from "../copy.js";
import { linksIn } from "../export/markdown.js";
import type { Fault } from "../types.js";
import { faultIn } from "./fault.js";

export const LANGUAGE_NAMES = { en: "English", zh: "Chinese" };

interface Ban {
  rule: string;
  pattern: RegExp;
  instruction: string;
  applies?(line: Line, channel: Channel): boolean;
}

const isGoogle = (_: Line, { format }: Channel): boolean => format.startsWith("google");

const BANS: Ban[] = [
  { rule: "markup", pattern: /<[a-z!/][^<>]*>?|!\[/i, instruction: "Use no HTML and no images." },
  {
    rule: "placeholder",
    pattern: /\{[^{}]*\}+|\*\|\w+\|\*|\[(?:your|insert|name|link)\b[^\]]*\](?!\()/i,
    instruction: "Leave no placeholder or merge tag.",
  },
  {
    rule: "control",
    pattern: /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/u,
    instruction: "Remove the control character.",
  },
  {
    rule: "one-line",
    pattern: /[\n\t\u2028\u2029]/,
    instruction: "Keep it on one line.",
    applies: ({ spec }) => spec.text === "line",
  },
  {
    rule: "first-character",
    pattern: /^[-=+@＝＋－＠]/,
    instruction: "Start with a word or a number: a spreadsheet would take this for a formula.",
    applies: isGoogle,
  },
  {
    rule: "path",
    pattern: /[/\s]/,
    instruction: "A path holds no slash or space.",
    applies: (line, channel) => isGoogle(line, channel) && line.slot.field === "paths",
  },
];

/** What the channel itself demands of one variant. */
export function channelFaults(
  { channel, piece }: Assignment,
  lines: Line[],
  part: string,
): Fault[] {
  const words = lines.map(({ text }) => text).join("\n");
  const instruction = `Write it in ${LANGUAGE_NAMES[piece.language]}.`;
  const inLanguage = detectLanguage(words, piece.language) === piece.language;
  return [
    ...(inLanguage ? [] : [faultIn(undefined, { rule: "language", instruction })]),
    ...countFaults(channel, lines, part),
    ...lines.flatMap((line) => [
      ...lengthFaults(line),
      ...banFaults(line, channel),
      ...linkFaults(line),
    ]),
  ];
}

function countFaults({ fields }: Channel, lines: Line[], variantPart: string): Fault[] {
  return Object.entries(fields).flatMap(([field, spec]) => {
    const own = lines.filter(({ slot, text }) => slot.field === field && text !== "");
    const { min, max } = spec.items ?? { min: 1, max: 1 };
    if (own.length < min || own.length > max) {
      const slot = { part: partOf(spec, variantPart), field, index: 0 };
      const instruction = spec.items
        ? `Give ${min} to ${max} of these. There are ${own.length}.`
        : `Write one text here: ${spec.about}.`;
      return [faultIn({ slot, text: "" }, { rule: "count", instruction })];
    }
    return own
      .filter(({ text }, index) => own.findIndex((each) => fold(each.text) === fold(text)) < index)
      .map((line) =>
        faultIn(line, { rule: "repeat", instruction: "This repeats another. Reword it." }),
      );
  });
}

function lengthFaults(line: Line): Fault[] {
  const { max, advised, advisedWords, count } = line.spec;
  const length = countLength(line.text, count);
  const has = `${COUNTED_IN[count]}. It has ${length}.`;
  const advise = (instruction: string): Fault[] => [
    faultIn(line, { rule: "advice", level: "warn", instruction }),
  ];
  if (length > max) {
    const whole = { start: 0, end: line.text.length };
    return [faultIn(line, { rule: "limit", instruction: `Shorten it to ${max} ${has}` }, whole)];
  }
  if (advised && length > advised.max) return advise(`Aim for at most ${advised.max} ${has}`);
  if (advised && length < advised.min) return advise(`Aim for at least ${advised.min} ${has}`);
  if (advisedWords && line.text.split(/\s+/).length > advisedWords) {
    return advise(`Aim for at most ${advisedWords} words.`);
  }
  return [];
}

function banFaults(line: Line, channel: Channel): Fault[] {
  return BANS.flatMap((ban) => {
    const match = (ban.applies?.(line, channel) ?? true) && ban.pattern.exec(line.text);
    return match ? [faultIn(line, ban, rangeOf(match))] : [];
  });
}

/** Only a link that can be given its variant's `utm_content` may stand. */
function linkFaults(line: Line): Fault[] {
  const links = line.spec.text === "markdown" ? linksIn(line.text) : [];
  const broken = links
    .filter((href) => !/^(https?:\/\/|mailto:)/.test(href) || !URL.canParse(href))
    .map((href) =>
      faultIn(line, { rule: "link", instruction: `"${href}" is no full web address.` }),
    );
  const instruction = "Leave the address out: the piece's link is added for you.";
  const untracked = findAddresses(line.text)
    .filter(({ type, text }) => type === "url" && !links.some((href) => href.includes(text)))
    .map((address) => faultIn(line, { rule: "link", instruction }, address));
  return [...broken, ...untracked];
}
