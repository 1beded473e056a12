import { createHash } from "node:crypto";
import { hashOf } from "../../src/classify/features.js";
import type { Label } from "../../src/conversations/acts/types.js";
import type { Written } from "./examples.js";

const CONTENT: Label[] = ["asks", "requests", "tells", "reports_problem"];
const ABOUT_MEMORY: Label[] = ["asks_remembered", "asks_own_past"];
const FORGETS: Label[] = ["forget_all", "forget_last", "forget_topic"];

interface Pairing {
  first: Label[];
  second: Label[];
  /** For each of English and Chinese. */
  count: number;
  /** What the first part's own label becomes. */
  becomes?: Label[];
}

/** Acts that people put in one message, in their order. */
const PAIRINGS: Pairing[] = [
  { first: ["greets"], second: [...CONTENT, "wants_person", "asks_if_ai"], count: 220 },
  { first: ["thanks", "acknowledges"], second: [...CONTENT, "closes"], count: 160 },
  { first: [...CONTENT, "wants_person", ...FORGETS], second: ["thanks"], count: 120 },
  { first: CONTENT, second: CONTENT, count: 300 },
  { first: ["reports_problem"], second: ["requests"], count: 120 },
  {
    first: ["reports_problem", "rejects_answer", "requests"],
    second: ["wants_person"],
    count: 240,
  },
  { first: ["wants_person"], second: [...CONTENT, "legal"], count: 80 },
  { first: ["reports_problem", "requests"], second: ["legal"], count: 100 },
  { first: ["greets", "acknowledges", "tells"], second: [...ABOUT_MEMORY, ...FORGETS], count: 120 },
  { first: ["yes"], second: ["asks", "requests", "corrects"], count: 260, becomes: ["yes_but"] },
  { first: ["yes"], second: ["wait", "gives_up", "no"], count: 120, becomes: [] },
  { first: ["yes"], second: ["yes"], count: 120 },
  { first: ["no"], second: [...CONTENT, "no", "gives_up", "wants_person"], count: 160 },
  { first: ["rejects_answer", "gives_up", "wait"], second: ["asks", "requests"], count: 100 },
  { first: ["acknowledges", "thanks"], second: ["resumes", "exits", "gives_up"], count: 60 },
];

/** How a request begins, and the ways to begin its opposite. */
const NEGATIONS: [RegExp, string[]][] = [
  [/^I (want|need) (?!.*,)/, ["I don't $1 ", "I do not $1 ", "I never said I $1 "]],
  [
    /^(?:please )?(forget|delete|erase|wipe|remove|clear|transfer|connect|escalate|put|hand|get) (?!.*,)/i,
    ["don't $1 ", "please do not $1 ", "no need to $1 ", "I don't want you to $1 "],
  ],
  [
    /^(?:请|帮我|我要|麻烦)?([转找叫删忘清把]|起诉|报警)(?!.*[，吗])/,
    ["不用$1", "不要$1", "别$1", "先不$1", "我不想$1", "不需要$1"],
  ],
];

/** Titles that can stand for each other. */
const TITLES = [
  ["agent", "adviser", "advisor", "operator", "assistant manager"],
  ["manager", "supervisor", "team lead", "representative", "rep"],
  ["someone", "somebody"],
  ["经理", "主管", "店长", "负责人", "领导"],
  ["人工客服", "专员", "坐席", "工作人员"],
];

/** Examples paired in one message, typed otherwise, negated, and with another title. */
export function variantsOf(examples: Written[]): Written[] {
  const pairs = ["en", "zh"].flatMap((language) => {
    const single = examples.filter((one) => one.language === language && one.labels.length === 1);
    return PAIRINGS.flatMap((pairing) => pairsOf(single, pairing));
  });
  return [
    ...pairs,
    ...examples.flatMap(retyped),
    ...examples.flatMap(negated),
    ...examples.flatMap(retitled),
  ];
}

/** Chance comes from hashes, so a new example leaves most variants, and their cached vectors, as is. */
export function chanceOf(text: string): number {
  return createHash("sha256").update(text).digest().readUInt32BE() / 2 ** 32;
}

function pairsOf(examples: Written[], { first, second, count, becomes }: Pairing): Written[] {
  const picker = (wanted: Label[]): ((seed: string) => Written) => {
    const ring = examples
      .filter(({ labels }) => labels.some((label) => wanted.includes(label)))
      .map((example) => ({ example, place: chanceOf(example.text) }))
      .sort((a, b) => a.place - b.place);
    return (seed) => {
      const drawn = chanceOf(`${first} ${second} ${seed}`);
      return (ring.find(({ place }) => place >= drawn) ?? ring[0])?.example as Written;
    };
  };
  const [pickFirst, pickSecond] = [picker(first), picker(second)];
  return Array.from({ length: count }, (_, made) => {
    const opening = pickFirst(`first ${made}`);
    const joints = opening.language === "zh" ? ["，", "，", "。", " "] : [", ", ", ", ". ", " "];
    return pair(
      opening,
      joints[made % joints.length] ?? " ",
      pickSecond(`second ${made}`),
      becomes,
    );
  });
}

/** "Don't delete my data" has nearly all the words of a request that it must not be taken for. */
function negated({ text, labels, language }: Written): Written[] {
  if (!labels.some((label) => ["wants_person", "legal", ...FORGETS].includes(label))) return [];
  const [opening, opposites] = NEGATIONS.find(([pattern]) => pattern.test(text)) ?? [];
  if (!opening || !opposites) return [];
  const open: Label[] = ["acknowledges"];
  return opposites.map((to) => ({
    text: text.replace(opening, to),
    labels: ["no"],
    open,
    language,
  }));
}

/** Whether a person is wanted lies in what is said around a title, and not in the title. */
function retitled(example: Written): Written[] {
  return TITLES.flatMap((titles) => {
    const title = new RegExp(`(?<![a-z])(?:${titles.join("|")})(?![a-z])`);
    const texts = titles.map((other) => example.text.replace(title, other));
    return texts
      .filter((text) => text !== example.text && chanceOf(text) < 2 / titles.length)
      .map((text) => ({ ...example, text }));
  });
}

function pair(first: Written, joint: string, second: Written, becomes = first.labels): Written {
  const labels = [...becomes, ...second.labels];
  const text = first.text + (/[.!?。！？]$/.test(first.text) ? " " : joint) + second.text;
  const open = [...first.open, ...second.open].filter((label) => !labels.includes(label));
  return { text, labels, open, language: first.language };
}

/** With another ending, so that punctuation tells little, and now and then a slip of the finger. */
function retyped(example: Written): Written[] {
  const { text, labels, language } = example;
  if (labels.length === 0) return [];
  let draws = 0;
  const random = (): number => (hashOf(`${draws++}${text}`) >>> 0) / 2 ** 32;
  const bare = text.replace(/[.!?。！？]+$/, "");
  const asks = labels.some((label) => label.startsWith("asks"));
  const endings = asks ? "?？" : ".。";
  const ending = !asks && random() < 0.3 ? "!" : endings[Number(language === "zh")];
  let typed = bare === text ? text + ending : bare;
  if (language === "en" && random() < 0.5) typed = withSlip(typed, random);
  else typed = typed.charAt(0).toUpperCase() + typed.slice(1);
  return [{ ...example, text: typed }];
}

function withSlip(text: string, random: () => number): string {
  const words = [...text.matchAll(/[a-z]{5,}/g)];
  const word = words[Math.floor(random() * words.length)];
  if (!word) return text.replaceAll("'", "");
  const at = word.index + 1 + Math.floor(random() * (word[0].length - 2));
  const swapped = random() < 0.5 ? text.charAt(at) : "";
  return text.slice(0, at) + text.charAt(at + 1) + swapped + text.slice(at + 2);
}
