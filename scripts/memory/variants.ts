import { createHash } from "node:crypto";
import { partsOf } from "../../src/memory/facts/attributes.js";
import { type Example, kindOf, unmarked } from "./examples.js";

const OPENINGS: Record<string, string[]> = {
  en: [
    "btw ",
    "fyi ",
    "oh and ",
    "hi, ",
    "just so you know ",
    "ok so ",
    "well, ",
    "yeah ",
    "for context, ",
    "note that ",
  ],
  zh: ["对了", "顺便说下", "你好，", "那个", "跟你说一下，", "嗯", "哦对，", "亲，", "另外说一句"],
};
const ENDINGS: Record<string, string[]> = {
  en: [".", ".", "!", " btw", " lol", " if that helps", " by the way.", ", thanks", " :)"],
  zh: ["。", "。", "！", "哈", "哦", "呢", "啊", "，谢谢", "~"],
};
const RELATIVES: Record<string, string[]> = {
  en: ["my sister", "my husband", "my friend Lee", "my mum", "our son", "my boss", "he", "she"],
  zh: ["我妈", "我老公", "我女儿", "我朋友", "我同事", "我弟弟", "他", "她", "孩子"],
};
/** English openings that can be said of someone else with no other change. */
const OF_OTHERS: [RegExp, string][] = [
  [/^I'm not /, " isn't "],
  [/^I(?:'m| am) /, " is "],
  [/^I(?:'ve| have) /, " has "],
  [/^I don't /, " doesn't "],
  [/^I (live|work|love|like|hate|prefer|drive|wear|take|use|enjoy) /, " $1s "],
  [/^I (moved|switched|left|quit|started|got|stopped) /, " $1 "],
];
const ONLY_ONES_OWN = [
  "style",
  "contact",
  "note",
  "promise",
  "unnamed",
  "reference",
  "family",
  "mood",
];

const NEVER_ENDED = ["name", "age", "birthday", "hometown", "event", "plan", "mood", "dislikes"];
/** Kinds whose values fit each other's sentences. */
const SWAPPABLE = [
  "name",
  "home",
  "employer",
  "allergy",
  "vehicle",
  "phone",
  "size",
  "budget",
  "pet",
  "detail",
];

/** Chance comes from hashes, so a new example leaves most variants, and their cached vectors, as is. */
export function pick<Item>(items: Item[], seed: string): Item {
  return items[createHash("sha256").update(seed).digest().readUInt32BE() % items.length] as Item;
}

const statesOwn = ({ labels }: Example): boolean =>
  labels.includes("states") && !labels.includes("other") && !labels.includes("promise");

const isPlain = ({ labels }: Example): boolean =>
  !["changes", "corrects", "adds", "ends"].some((sign) => labels.includes(sign));

/** With words around it that change nothing, so that they come to tell nothing. */
function padded(example: Example): Example {
  const { marked, language, labels } = example;
  const asks = labels.includes("asks") || labels.includes("recalls");
  const opening = pick(["", pick(OPENINGS[language] ?? [], marked)], `opens ${marked}`);
  const question = /[?？]$/.test(marked) ? "" : pick(["?", "？"], marked);
  const text =
    opening +
    marked.replace(/[?？]$/, "") +
    (asks ? question : pick(ENDINGS[language] ?? [], marked));
  return { ...example, marked: text.charAt(0).toUpperCase() + text.slice(1) };
}

/** As the second half of "I'm 30 and live in Leeds". */
function withoutSubject(example: Example): Example[] {
  const marked = example.marked.replace(/^I (?!am )|^我(?![的们家])/, "");
  if (!statesOwn(example) || marked === example.marked || marked.startsWith("[")) return [];
  return [{ ...example, marked }];
}

function ofSomeoneElse(example: Example): Example[] {
  const { marked, language, labels } = example;
  if (!statesOwn(example) || ONLY_ONES_OWN.includes(kindOf(example) ?? "")) return [];
  const who = pick(RELATIVES[language] ?? [], marked);
  const opening =
    language === "zh"
      ? ([/^我(?![们家])/, ""] as const)
      : OF_OTHERS.find(([own]) => own.test(marked));
  if (!opening?.[0].test(marked) || /.(?:\bmy\b|\bI\b|我)/.test(marked)) return [];
  const predicate = marked.replace(opening[0], opening[1]);
  const theirs = { ...example, marked: who + predicate, labels: [...labels, "other"] };
  const bare = { ...example, marked: predicate.trim(), open: ["other"] };
  return language === "zh" ? [theirs] : [theirs, ...pick([[bare], []], marked)];
}

/** "If I …" has all the words of a statement that it must not be taken for. */
function supposed(example: Example): Example[] {
  const { marked, language } = example;
  if (!statesOwn(example) || !/^(?:I|my|我)/.test(marked) || pick([0, 1, 2, 3, 4], marked))
    return [];
  const ifs =
    language === "zh"
      ? ["如果", "要是", "假如", "假设", "万一"]
      : ["if ", "what if ", "suppose ", "imagine ", "let's say "];
  const plain = unmarked(marked).text;
  return [
    {
      marked: pick(ifs, `if ${marked}`) + plain,
      labels: ["supposed"],
      open: ["asks", ...example.labels],
      language,
    },
  ];
}

/** What was once true, what is said of the customer, and what is true of a stranger. */
const NOT_MEANT: [RegExp, string[]][] = [
  [/^I'm /, ["I used to be ", "they think I'm ", "the form says I'm ", "Mr Jones is "]],
  [
    /^I (?=live|work|have|drive|use|take|wear|love|like)/,
    ["I used to ", "I used to ", "your site says I ", "people think I ", "I'd like to "],
  ],
  [
    /^我(?=[是住在开用喜养对有穿])/,
    ["我以前", "我曾经", "小赵", "老孙", "他们以为我", "系统显示我"],
  ],
];

function notMeant(example: Example): Example[] {
  const { marked, language, labels } = example;
  const [opening, ways] = NOT_MEANT.find(([pattern]) => pattern.test(marked)) ?? [];
  if (!opening || !ways || !statesOwn(example) || !isPlain(example)) return [];
  const text = unmarked(marked).text.replace(opening, pick(ways, `not meant ${marked}`));
  return [{ marked: text, labels: ["supposed"], open: labels, language }];
}

/** What holds for one order or one day is no lasting fact. */
function justOnce(example: Example): Example[] {
  const { marked, language, labels } = example;
  const mayPass = ["likes", "vehicle", "size", "home"].includes(kindOf(example) ?? "");
  if (
    !mayPass ||
    !statesOwn(example) ||
    !isPlain(example) ||
    !/^(?:I |I'm |我[住开穿喜在])/.test(marked)
  )
    return [];
  const { text } = unmarked(marked);
  const once =
    language === "zh"
      ? text.replace("我", pick(["我今天", "我这次", "今晚我", "这几天我"], text))
      : text + pick([" today", " this time", " tonight", " just for this order"], text);
  return [{ marked: once, labels: ["supposed"], open: labels, language }];
}

/** How a statement opens, and the ways to say that it no longer holds. `$<rest>` is what follows. */
const ENDINGS_OF_FACTS: [RegExp, string[]][] = [
  [
    /^I'm (?<rest>.*)/,
    ["I'm not $<rest> any more", "I'm no longer $<rest>", "not $<rest> anymore", "I'm not $<rest>"],
  ],
  [
    /^I (?<rest>(?:live|work|have|drive|use|take|wear|like|love|go|need) .*)/,
    ["I don't $<rest> anymore", "I no longer $<rest>", "I dont $<rest> now"],
  ],
  [/^我有(?<rest>.*)/, ["我已经没有$<rest>了", "我现在没$<rest>了"]],
  [/^我(?<rest>[是住在开用喜爱养].*)/, ["我不$<rest>了", "我已经不$<rest>了", "现在不$<rest>了"]],
];

function ended(example: Example): Example[] {
  const { marked, labels } = example;
  if (!statesOwn(example) || !isPlain(example) || NEVER_ENDED.includes(kindOf(example) ?? ""))
    return [];
  const [opening, ways] = ENDINGS_OF_FACTS.find(([pattern]) => pattern.test(marked)) ?? [];
  if (!opening || !ways || /[,，了]/.test(marked)) return [];
  const text = marked.replace(opening, pick(ways, marked));
  return [{ ...example, marked: text, labels: [...labels, "ends"] }];
}

/** With the value of another example of its kind, so that the kind is not tied to a few values. */
function withOtherValue(example: Example, all: Example[]): Example[] {
  const { marked, language } = example;
  const kind = example.labels.find((label) => label.includes(":")) ?? kindOf(example) ?? "";
  if (!SWAPPABLE.includes(partsOf(kind).name) || kind === "detail") return [];
  const values = all
    .filter((each) => each.language === language && each.labels.includes(kind))
    .flatMap((each) => /\[.*?\]/.exec(each.marked) ?? []);
  const swapped = marked.replace(/\[.*?\]/, () => pick(values, `value ${marked}`));
  return swapped === marked ? [] : [{ ...example, marked: swapped }];
}

/** A bare correction can be of anything, and its last clause is read alone too. */
function elliptical(example: Example, all: Example[]): Example[] {
  const { marked, language, labels } = example;
  if (kindOf(example) !== "unnamed" || !marked.includes("[")) return [];
  const values = all
    .filter((each) => each.language === language && SWAPPABLE.includes(kindOf(each) ?? ""))
    .flatMap((each) => /\[.*?\]/.exec(each.marked) ?? []);
  return ["first", "second", "third"].flatMap((seed) => {
    const whole = marked.replace(/\[.*?\]/, () => pick(values, seed + marked));
    const clause = whole.split(/, |，/).find((part) => /.\[.*\]/.test(part)) ?? whole;
    const alone = { ...example, marked: clause, labels: ["unnamed"], open: labels };
    return [{ ...example, marked: whole }, ...(clause === whole ? [] : [alone])];
  });
}

/** Examples typed otherwise, said of others, supposed and ended. The same on every run. */
export function variantsOf(examples: Example[]): Example[] {
  return examples.flatMap((example) => [
    padded(example),
    ...withoutSubject(example),
    ...ofSomeoneElse(example),
    ...supposed(example),
    ...notMeant(example),
    ...justOnce(example),
    ...ended(example).flatMap((over) => [over, ...ofSomeoneElse(over)]),
    ...elliptical(example, examples),
    ...withOtherValue(example, examples),
  ]);
}
