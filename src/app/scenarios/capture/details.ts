import type { Fact } from "../../../memory/types.js";
import { isRecord } from "../../../records.js";
import { allMatches, findMentions, findSecrets } from "../../../text/index.js";

export const DETAIL_KINDS = [
  "name",
  "email",
  "phone",
  "address",
  "id",
  "link",
  "secret",
  "fact",
] as const;
export type DetailKind = (typeof DETAIL_KINDS)[number];

/** Something that says who a customer is, as it was written. */
export interface Detail {
  kind: DetailKind;
  text: string;
  /** Where its finder knows a better one than its kind would give. */
  standIn?: string | undefined;
}

const TEST_CARD = "4242 4242 4242 4242";
const LONG_NUMBER = /(?<![\d.])\d{6,}/g;
const STREET =
  /\b\d{1,5}[a-z]? (?:\p{L}+ ){1,3}(?:street|st|road|rd|lane|ln|avenue|ave|drive|dr|court|boulevard|blvd)\b|\p{Script=Han}{2,12}(?:路|街|大道|巷|弄) ?\d{1,5} ?号(?:[\d\p{Script=Han}]{1,12}[室楼栋])?/giu;

/** What can be told by its shape alone. */
export function detailsInText(text: string): Detail[] {
  const secrets = findSecrets(text).map(({ type, text }): Detail => {
    if (type === "id") return { kind: "id", text };
    return { kind: "secret", text, standIn: type === "card" ? TEST_CARD : `[${type}]` };
  });
  const mentions = findMentions(text).flatMap(({ type, text }): Detail[] => {
    if (type === "email" || type === "phone") return [{ kind: type, text }];
    if (type === "url") return [{ kind: "link", text }];
    return type === "code" ? [{ kind: "id", text }] : [];
  });
  const matching = (kind: DetailKind, pattern: RegExp): Detail[] =>
    allMatches(text, pattern).map(([found]) => ({ kind, text: found }));
  return [...secrets, ...mentions, ...matching("address", STREET), ...matching("id", LONG_NUMBER)];
}

const PERSON = /customer|client|user|guest|recipient|receiver|buyer|member|contact|holder|owner/;
const ADDRESS = /\b(?:address|addr|street|city|town|district|zip|zipcode|post ?code|postal)|地址/;
const FIELDS: [DetailKind, RegExp][] = [
  ["email", /\b(?:e ?)?mail\b|邮箱/],
  ["phone", /phone|mobile|\btel\b|电话|手机/],
  ["name", /\b(?:first|last|full|given|family|middle|sur|nick|user) ?name\b|姓名|件人|联系人/],
  ["fact", /birth|\bdob\b|生日/],
  ["address", ADDRESS],
  ["id", /\b(?:id|number|no|ref|reference|tracking|receipt|order|booking|account|plate)$|号$/],
];

function wordsOf(key: string): string {
  return key.replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, " ").toLowerCase();
}

/** What a field holds, going by its name and its place. A product in a list has a `name` too. */
function kindOfField(path: string[], siblings: string[]): DetailKind | undefined {
  const [key = "", parent = ""] = path.map(wordsOf).toReversed();
  const named = FIELDS.find(([, pattern]) => pattern.test(key))?.[0];
  if (named) return named;
  if (key === "name") {
    const isContact = siblings.some((sibling) => /mail|phone|street|address/i.test(sibling));
    return !parent || isContact || PERSON.test(parent) || ADDRESS.test(parent) ? "name" : undefined;
  }
  if (new RegExp(`(?:${PERSON.source})s?(?: name)?$`).test(key)) return "name";
  return ADDRESS.test(parent) && !key.includes("country") ? "address" : undefined;
}

/** Maps each text and number in a tool's arguments or result, with what its field holds. */
export function mapFields(
  value: unknown,
  change: (leaf: string | number, kind: DetailKind | undefined) => unknown,
  path: string[] = [],
  siblings: string[] = [],
): unknown {
  if (Array.isArray(value)) return value.map((item) => mapFields(item, change, path, siblings));
  if (isRecord(value)) {
    const keys = Object.keys(value);
    // A key may be data too, as where orders are listed by their numbers.
    return Object.fromEntries(
      keys.map((key) => [
        /[\d@]/.test(key) ? change(key, undefined) : key,
        mapFields(value[key], change, [...path, key], keys),
      ]),
    );
  }
  const isLeaf = typeof value === "string" || typeof value === "number";
  return isLeaf ? change(value, kindOfField(path, siblings)) : value;
}

export function detailsInFields(value: unknown): Detail[] {
  const found: Detail[] = [];
  mapFields(value, (leaf, kind) => {
    const text = String(leaf);
    if (typeof leaf === "string") found.push(...detailsInText(text));
    if (kind === "fact") found.push({ kind, text, standIn: "1990-01-01" });
    else if (kind === "name" && /\d/.test(text)) found.push({ kind: "id", text });
    else if (kind && (kind !== "id" || /\d/.test(text))) found.push({ kind, text });
  });
  return found;
}

const KIND_OF_FACT: Record<string, DetailKind> = {
  name: "name",
  email: "email",
  phone: "phone",
  home: "address",
  hometown: "address",
  reference: "id",
};

/** These say what the conversation is about, or how to write, and nothing of who the customer is. */
const IMPERSONAL = ["mood", "goal", "budget", "promise", "style", "contact"];

/** In English and Chinese. The second of each is for a customer whose own is the first. */
const FACT_STAND_INS: Record<string, [string[], string[]]> = {
  age: [
    ["40", "41"],
    ["40", "41"],
  ],
  birthday: [
    ["1 January", "2 February"],
    ["1月1日", "2月2日"],
  ],
  job: [
    ["clerk", "baker"],
    ["职员", "厨师"],
  ],
  employer: [["Example Ltd"], ["示例公司"]],
  allergy: [
    ["sesame", "celery"],
    ["芝麻", "芹菜"],
  ],
  health: [
    ["a cold", "a cough"],
    ["感冒", "咳嗽"],
  ],
};
const ANY_FACT = [["something"], ["某事"]];

export function detailOfFact({ attribute, value, quote }: Fact): Detail[] {
  const [general = ""] = attribute.split(":");
  const kind = KIND_OF_FACT[general];
  if (kind) return [{ kind, text: value }];
  if (IMPERSONAL.includes(general)) return [];
  const isChinese = /\p{Script=Han}/u.test(quote);
  const choices = (FACT_STAND_INS[general] ?? ANY_FACT)[Number(isChinese)] ?? [];
  const standIn = choices.find((choice) => !value.includes(choice)) ?? "…";
  // An age or a size is also a price or a letter, so it is replaced only where it was said.
  const isCommon = /^(?:[\d.]+|[a-z]{1,2})$/i.test(value);
  return isCommon
    ? [{ kind: "fact", text: quote, standIn: quote.replaceAll(value, standIn) }]
    : [{ kind: "fact", text: value, standIn }];
}
