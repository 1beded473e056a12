// Usage: tsx scripts/grounding/dialogues.ts FOLDER DAY [unsolved] [--list]
// Checks each recorded reply against policy.md and the tool results so far, and then again with
// one figure changed: by one digit, to a random value nearby, or to another price of the reply.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { randomLcg } from "d3-random";
import {
  checkGrounding,
  type Figure,
  figuresMissingFrom,
  type Grounds,
} from "../../src/evidence/index.js";

interface Recording {
  id: string;
  solved: boolean;
  turns: { customer: string; reply: string | null; calls: { result: string }[] }[];
}

const [folder = "", day = "", ...flags] = process.argv.slice(2);
const policy = readFileSync(join(folder, "policy.md"), "utf8");
const moment = { now: Date.parse(`${day}T12:00:00Z`), timeZone: "UTC" };
const random = randomLcg(0.42);
const pick = <T>(items: T[]): T | undefined => items[Math.floor(random() * items.length)];
const AMOUNT = /\d[\d,]*(?:\.\d+)?/;
const amountOf = (figure: string): number => Number(AMOUNT.exec(figure)?.[0].replaceAll(",", ""));

function* repliesOf({ id, turns }: Recording): Generator<[string, string, Grounds]> {
  const [sources, customerSaid, agentSaid] = [[policy], [] as string[], [] as string[]];
  for (const [index, { customer, calls, reply }] of turns.entries()) {
    customerSaid.push(customer);
    sources.push(...calls.map(({ result }) => result));
    if (!reply) continue;
    const grounds = { sources, customerSaid, agentSaid, moment };
    yield [`${id}, turn ${index + 1}`, reply, grounds];
    if (checkGrounding(reply, grounds).length === 0) agentSaid.push(reply);
  }
}

/** Changes the last digit of a price, of a date's day, or of a time's hour. */
function changeDigit(figure: string): string {
  const by = 1 + Math.floor(random() * 3);
  const place = /^\d{4}-/.test(figure) ? /\d$/ : /\d(?!\d|,\d{3})/;
  return figure.replace(place, (digit) => `${(Number(digit) + by) % 10}`);
}

/** The wrong figures to try in place of a right one, by the name of the change. */
function changesOf({ type, text }: Figure, prices: string[]): [string, string][] {
  if (type === "date" || type === "time" || type === "number")
    return [[`${type}, one digit`, changeDigit(text)]];
  if (type !== "money") return [];
  const nearby = Math.round(amountOf(text) * (0.7 + 0.6 * random()));
  const changes: [string, string][] = [
    ["money, one digit", changeDigit(text)],
    ["money, random within 30%", text.replace(AMOUNT, `${nearby}`)],
    ["money, another of the reply", pick(prices) ?? text],
  ];
  return changes.filter(([, changed]) => amountOf(changed) !== amountOf(text));
}

const totals: Record<string, { tried: number; refused: number }> = {};
function count(name: string, isRefused: boolean): void {
  const { tried = 0, refused = 0 } = totals[name] ?? {};
  totals[name] = { tried: tried + 1, refused: refused + Number(isRefused) };
}

function measure(place: string, reply: string, grounds: Grounds): void {
  const refused = checkGrounding(reply, grounds);
  count("replies as recorded", refused.length > 0);
  if (flags.includes("--list"))
    for (const { instruction } of refused) console.log(`${place}: ${instruction}`);
  if (refused.length > 0) return;
  const figures = figuresMissingFrom("", reply).filter(({ text }) => /\d/.test(text));
  const prices = figures.filter(({ type }) => type === "money").map(({ text }) => text);
  for (const figure of figures) {
    for (const [name, changed] of changesOf(figure, prices)) {
      const wrong = reply.slice(0, figure.start) + changed + reply.slice(figure.end);
      count(name, checkGrounding(wrong, grounds).length > 0);
    }
  }
}

const lines = readFileSync(join(folder, "conversations.jsonl"), "utf8").trim().split("\n");
for (const recording of lines.map((line): Recording => JSON.parse(line))) {
  if (recording.solved === flags.includes("unsolved")) continue;
  for (const [place, reply, grounds] of repliesOf(recording)) measure(place, reply, grounds);
}
console.table(totals);
