import { createHmac } from "node:crypto";
import type { Tx } from "../../store/index.js";
import { findAddresses, findSecrets } from "../../text/index.js";
import type { TasksDeps } from "../deps.js";
import { cuesOf, overlap } from "./likeness.js";

const FIRST_WEIGHT = 0.5;
/** Three failed tasks in a row take a new lesson below it. */
const RETIRED_BELOW = 0.2;
const LEARNING_RATE = 0.3;
const LEAST_LIKENESS = 0.4;
const SAME_LESSON = 0.8;
const MOST_RECALLED = 3;
const MOST_CHARACTERS = 240;

export interface Lesson {
  id: string;
  text: string;
  /** Moves towards the outcome of each task that was given the lesson. */
  weight: number;
  uses: number;
  retired: boolean;
}

export interface Lessons {
  list(): Promise<Lesson[]>;
  recall(goal: string): Promise<Pick<Lesson, "id" | "text">[]>;
  add(tx: Tx, goal: string, texts: string[]): Promise<void>;
  reweigh(tx: Tx, ids: string[], outcome: number): Promise<void>;
}

export function createLessons({ store, runtime, customers }: TasksDeps): Lessons {
  /** A goal may name a customer, so a lesson keeps only keyed hashes of its words. */
  function blindCues(goal: string): string[] {
    const key = customers.secret("task-lessons");
    return cuesOf(goal).map((cue) =>
      createHmac("sha256", key).update(cue).digest("hex").slice(0, 8),
    );
  }
  const all = () => store.db.selectFrom("task_lessons").selectAll().orderBy("weight", "desc");

  return {
    async list() {
      const rows = await all().execute();
      return rows.map(({ cues: _, ...row }) => ({ ...row, retired: row.weight < RETIRED_BELOW }));
    },

    async recall(goal) {
      const cues = blindCues(goal);
      const active = await all().where("weight", ">=", RETIRED_BELOW).execute();
      return active
        .map((row) => ({ ...row, likeness: overlap(cues, JSON.parse(row.cues)) }))
        .filter(({ likeness }) => likeness >= LEAST_LIKENESS)
        .sort((a, b) => b.likeness * b.weight - a.likeness * a.weight)
        .slice(0, MOST_RECALLED)
        .map(({ id, text }) => ({ id, text }));
    },

    async add(tx, goal, texts) {
      const cues = blindCues(goal);
      // Retired ones count, or a bad lesson would simply be learnt again.
      const rows = await tx.selectFrom("task_lessons").select(["text", "cues"]).execute();
      const known = rows
        .filter((row) => overlap(cues, JSON.parse(row.cues)) >= LEAST_LIKENESS)
        .map(({ text }) => cuesOf(text));
      for (const text of texts.map((one) => one.trim()).filter(isFit)) {
        if (known.some((other) => overlap(cuesOf(text), other) >= SAME_LESSON)) continue;
        known.push(cuesOf(text));
        const row = { id: runtime.id("lesson"), text, cues: JSON.stringify(cues) };
        await tx
          .insertInto("task_lessons")
          .values({ ...row, weight: FIRST_WEIGHT, uses: 0 })
          .execute();
      }
    },

    async reweigh(tx, ids, outcome) {
      if (ids.length === 0) return;
      const rows = await tx.selectFrom("task_lessons").selectAll().where("id", "in", ids).execute();
      for (const { id, weight, uses } of rows) {
        const change = { weight: weight + LEARNING_RATE * (outcome - weight), uses: uses + 1 };
        await tx.updateTable("task_lessons").set(change).where("id", "=", id).execute();
      }
    },
  };
}

function isFit(text: string): boolean {
  if (text.length > MOST_CHARACTERS || cuesOf(text).length < 3) return false;
  return findAddresses(text).length + findSecrets(text).length === 0 && !/\d{4}|\p{Cc}/u.test(text);
}
