import type { Clause } from "./clauses.js";
import { type Tag, tagsIn } from "./tags.js";

interface Described {
  text: string;
  marks: string[];
  markValue: number;
}

const TOKEN = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]|[\p{L}\d']+|[?:]/gu;
/** A clause has dozens of marks for its stance, which must not drown its words. */
const MARK_VALUE = { stance: 0.12, topic: 0.35 };
/** Pairs grow with the square of this. */
const MAX_TAGS = 14;
/** Only these reach from one clause into another. */
const REACH_FORWARD = [
  "if",
  "can",
  "will",
  "have",
  "not",
  "usually",
  "question",
  "please",
  "are",
  "i",
  "we",
  "past",
  "lookup",
  "sorry",
  "general",
  "you",
];
const REACH_BACK = ["if", "question"];
/** Together these say who acts, when, and whether for certain. */
const MOOD = ["i", "not", "if", "can", "will", "have", "question", "general"];

function runsOf(tokens: readonly string[], length: number): string[] {
  const padded = ["^", ...tokens, "$"];
  return padded.slice(length - 1).map((_, at) => padded.slice(at, at + length).join(" "));
}

function pairsOf(names: readonly string[]): string[] {
  return names.flatMap((name, at) => names.slice(at + 1).map((next) => `${name}>${next}`));
}

/** Which action it is does not matter to the stance. */
function roleOf({ name, group }: Tag): string {
  return group === "actions" || group === "objects" ? group : name;
}

/** The clause with each tagged word as its roles, and each run of other words as `_`. */
function skeletonOf({ plain, tags }: Clause): string[] {
  const slots: string[] = [];
  let end = 0;
  for (const tag of tags) {
    const role = roleOf(tag);
    if (/[\p{L}\d]/u.test(plain.slice(end, tag.start))) slots.push("_");
    if (tag.start >= end) slots.push(role);
    else if (!slots.at(-1)?.includes(role)) slots.push(`${slots.pop()}+${role}`);
    end = Math.max(end, tag.end);
  }
  return /[\p{L}\d]/u.test(plain.slice(end)) ? [...slots, "_"] : slots;
}

function grammarMarks({ tags, before, after }: Clause): string[] {
  const roles = tags.slice(0, MAX_TAGS).map(roleOf);
  const has = (...names: string[]) => names.some((name) => roles.includes(name));
  const mood = `mood:${MOOD.filter((name) => has(name))}`;
  const lacks = [
    has("actions", "success") ? [] : "no action",
    has("i", "you", "your", "forYou") ? [] : "impersonal",
    has("past", "have", "was", "will", "ing", "success") ? [] : "timeless",
  ].flat();
  const around = [
    ...before.filter((name) => REACH_FORWARD.includes(name)).map((name) => `before:${name}`),
    ...after.filter((name) => REACH_BACK.includes(name)).map((name) => `after:${name}`),
  ];
  // How a clause opens and ends, as "Once…" or "…?", can outweigh all that lies between.
  const edges = [
    `opens:${tags[0]?.start === 0 ? roles[0] : "_"}`,
    ...(has("question") ? ["asks"] : []),
  ];
  const frame = [mood, ...edges, ...lacks, ...around];
  // Each twice, as these say more of a stance than any one run of words.
  const strong = [...frame, ...roles, ...pairsOf(frame)].flatMap((mark) => [mark, `${mark}!`]);
  const crossed = frame.flatMap((mark) => roles.map((role) => `${mark}&${role}`));
  return [...strong, ...crossed, ...pairsOf(roles)].map((mark) => `tag:${mark}`);
}

/** A clause by its tags alone, as it would be read if none of its words were known. */
export function describeShape(clause: Clause): Described {
  const skeleton = skeletonOf(clause);
  const runs = [2, 3, 4].flatMap((length) => runsOf(skeleton, length)).map((run) => `run:${run}`);
  const marks = new Set([...runs, ...grammarMarks(clause)]);
  return { text: "", marks: [...marks], markValue: MARK_VALUE.stance };
}

/** A clause as the stance classifier reads it. Terms are stems, so tense and order come as marks. */
export function describeStance(clause: Clause): Described {
  const words = clause.plain.match(TOKEN) ?? [];
  const shape = describeShape(clause);
  const marks = new Set([...words, ...runsOf(words, 2), ...shape.marks]);
  return { ...shape, text: clause.plain, marks: [...marks] };
}

/** A clause, or a tool's name, as the topic classifier reads it. */
export function describeTopic(plain: string): Described {
  const tags = tagsIn(plain).filter(({ group }) => group !== "grammar");
  const names = [...new Set(tags.map(({ name }) => name))].sort();
  const acts = tags.some(({ group }) => group === "actions") ? [] : ["no action"];
  const marks = [...names, ...names.map((name) => `${name}!`), ...pairsOf(names), ...acts];
  return { text: plain, marks, markValue: MARK_VALUE.topic };
}
