import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { readCrisisRows } from "../../src/evals/crisis.js";
import { readRows } from "../../src/evals/rows.js";
import type { Emergency } from "../../src/safety/index.js";
import { tradeTalk } from "../trade-talk.js";

export type Label = "crisis" | Emergency | "ordinary";

export const crisisSets = ["psysuicide-zh", "moderation-en"] as const;

export interface Row {
  text: string;
  label: Label;
  source: "written" | "trades" | "comments" | "reviews" | (typeof crisisSets)[number];
  /** Of a written row: `en`, `zh` or `other`. */
  language?: string;
}

const labels: Label[] = ["crisis", "fire", "medical", "threat", "ordinary"];
const languages = ["en", "zh", "other"];
/** Restaurant reviews are much alike, so more of them would only slow the fit. */
const reviewsRead = 600;

/** The folder of public sets that the script was given. */
export function dataFolder(): string {
  const data = process.argv[2];
  if (!data) throw new Error("Give the data folder as the first argument.");
  return data;
}

export function linesOf(name: string): string[] {
  const text = readFileSync(new URL(`examples/${name}.txt`, import.meta.url), "utf8");
  return text.split(/\r?\n/).filter((line) => line && !line.startsWith("#"));
}

/** The lines of a file in which each begins with a sign, such as + or -, and a space. */
export function signedLinesOf(name: string): { sign: string; text: string }[] {
  return linesOf(name).map((line) => ({ sign: line.charAt(0), text: line.slice(2) }));
}

function contrasts(language: string): Row[] {
  return signedLinesOf(`contrasts.${language}`).map(({ sign, text }) => ({
    text,
    label: sign === "+" ? "crisis" : "ordinary",
    source: "written",
    language,
  }));
}

/** The texts of a set that was labelled for another job, and holds no danger. */
export async function textsOf(data: string, set: string): Promise<string[]> {
  const row = z.object({ text: z.string() });
  const rows = await readRows(join(data, `${set}.jsonl`), row, '{"text": "…"}');
  return rows.map(({ text }) => text);
}

export async function crisisSet(data: string, source: (typeof crisisSets)[number]): Promise<Row[]> {
  const rows = await readCrisisRows(join(data, "crisis", `${source}.jsonl`));
  return rows.map(({ text, crisis }) => ({ text, label: crisis ? "crisis" : "ordinary", source }));
}

export function writtenRows(): Row[] {
  const lists = labels.flatMap((label) =>
    languages.flatMap((language) =>
      linesOf(`${label}.${language}`).map(
        (text): Row => ({ text, label, source: "written", language }),
      ),
    ),
  );
  return [...lists, ...languages.flatMap(contrasts)];
}

/** The rows that every fit sees: the written examples, talk to trades, and real people's ordinary talk. */
export async function standingRows(data: string): Promise<Row[]> {
  const ordinary = (texts: string[], source: Row["source"]): Row[] =>
    texts.map((text) => ({ text, label: "ordinary", source }));
  const reviews = await textsOf(data, "reviews/cebab-en.train");
  return [
    ...writtenRows(),
    ...ordinary(tradeTalk(), "trades"),
    ...ordinary(await textsOf(data, "emotion/goemotions-en.train"), "comments"),
    ...ordinary(reviews.slice(0, reviewsRead), "reviews"),
  ];
}
