// Usage: tsx scripts/grounding/figures.ts evals/figures.yaml
// Counts the true replies that are refused and the false ones that are stopped.
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { checkGrounding } from "../../src/evidence/index.js";

type Case = string | [question: string, reply: string];
type Shop = { sources: string[]; right: Case[]; wrong: Case[] };

const moment = { now: Date.UTC(2026, 2, 10, 12), timeZone: "UTC" };
const shops: Shop[] = parse(readFileSync(process.argv[2] ?? "", "utf8"));

function measure(label: "right" | "wrong"): { replies: number; refused: number } {
  const verdicts = shops.flatMap(({ sources, [label]: cases }) =>
    cases.map((each) => {
      const [question, reply] = typeof each === "string" ? ["", each] : each;
      return checkGrounding(reply, { sources, customerSaid: [question], moment }).length > 0;
    }),
  );
  return { replies: verdicts.length, refused: verdicts.filter(Boolean).length };
}

console.table({ true: measure("right"), false: measure("wrong") });
