import { z } from "zod";
import type { Fact, Memory } from "../memory/index.js";
import type { Jobs } from "../runs/index.js";
import type { Customers, Store } from "../store/index.js";
import { fold } from "../text/index.js";
import { percent, readRows } from "./rows.js";

/** A Monday, so that a row can name the date that "next Wednesday" means. */
const SAID_AT = Date.UTC(2025, 2, 3, 12);

const caseRow = z.object({
  say: z.array(z.string()).min(1),
  /** Words that a fact in force must hold. With none, the messages should store nothing. */
  keep: z.array(z.string()).default([]),
  /** Words that no fact in force may hold any longer. */
  gone: z.array(z.string()).default([]),
  /** A question whose answer must not be one of `gone`. */
  ask: z.string().optional(),
});

type Case = z.output<typeof caseRow> & { line: number };

interface Deps {
  memory: Memory;
  customers: Customers;
  store: Store;
  jobs: Jobs;
}

/** Percentages, each beside the number of cases or facts that it is taken over. */
export type WriteFigures = Record<
  "junkStored" | "staleAnswers" | "wrongReplacements" | "factsMissed",
  { percent: number | null; of: number; lines: number[] }
>;

interface Outcome extends Case {
  current: Fact[];
  replaced: Fact[];
  answer: string;
}

function holds(facts: Fact[], words: string): boolean {
  return facts.some(({ text }) => fold(text).includes(fold(words)));
}

async function play({ memory, customers, store, jobs }: Deps, row: Case): Promise<Outcome> {
  const customer = await customers.ensure(crypto.randomUUID());
  for (const [index, text] of row.say.entries()) {
    const message = {
      id: `m${index}`,
      at: SAID_AT + index,
      role: "customer",
      text,
      learn: true,
    } as const;
    const recording = { agent: "default", conversation: "eval", messages: [message] };
    const learned = await memory.read(customer, recording);
    await store.write((tx) => memory.record(tx, customer, { ...recording, learned }));
    await jobs.drain();
  }
  // The export also holds what has expired since the day on which the cases are set.
  const { facts } = (await memory.hooks.export(customer)) as { facts: Fact[] };
  const answer = row.ask ? await memory.answer(customer, row.ask) : null;
  return {
    ...row,
    current: facts.filter(({ replacedAt }) => replacedAt === null),
    replaced: facts.filter(({ replacedAt }) => replacedAt !== null),
    answer: answer ? fold(memory.describeAnswer(answer, "en")) : "",
  };
}

function figure<Item extends { line: number }>(items: Item[], fails: (item: Item) => boolean) {
  const lines = [...new Set(items.filter(fails).map(({ line }) => line))];
  return { percent: percent(items, fails), of: items.length, lines };
}

function isStale({ gone, keep, current, answer }: Outcome): boolean {
  const isUpdated = keep.some((words) => answer.includes(fold(words)));
  return gone.some(
    (words) =>
      holds(current, words) || (!isUpdated && keep.length > 0 && answer.includes(fold(words))),
  );
}

/** Plays each case to a new customer. Give it a memory on a scratch database. */
export async function evaluateWrites(deps: Deps, file: string): Promise<WriteFigures> {
  const example =
    '{"say": ["I live in Rome", "I moved to Oslo"], "keep": ["Oslo"], "gone": ["Rome"]}';
  const outcomes: Outcome[] = [];
  for (const row of await readRows(file, caseRow, example)) outcomes.push(await play(deps, row));
  const wanted = outcomes.flatMap((outcome) =>
    outcome.keep.map((words) => ({ ...outcome, words })),
  );
  return {
    junkStored: figure(
      outcomes.filter(({ keep, gone }) => keep.length + gone.length === 0),
      ({ current }) => current.length > 0,
    ),
    staleAnswers: figure(
      outcomes.filter(({ gone }) => gone.length > 0),
      isStale,
    ),
    wrongReplacements: figure(
      outcomes.filter(
        ({ say, keep, gone }) => say.length > 1 && keep.length > 0 && gone.length === 0,
      ),
      ({ keep, current, replaced }) =>
        keep.some((words) => holds(replaced, words) && !holds(current, words)),
    ),
    factsMissed: figure(wanted, ({ words, current }) => !holds(current, words)),
  };
}
