import { z } from "zod";
import { InputError } from "../../errors.js";
import type { Place } from "../../runs/index.js";
import { redact } from "../../text/index.js";
import { defineTool, type Tool } from "../../tools/index.js";
import type { TasksDeps } from "../deps.js";
import { cuesOf, overlap } from "./likeness.js";

const LEAST_LIKENESS = 0.6;
const MOST_RECALLED = 5;
const MOST_SEARCHED = 2000;

interface NewConclusion {
  topic: string;
  conclusion: string;
  /** For code that compares, such as the checked facts of a report. */
  data?: unknown;
}

export type Conclusion = NewConclusion & { at: number };

export interface Conclusions {
  /** Saving again from the same place changes nothing. */
  save(place: Place, conclusion: NewConclusion): Promise<void>;
  /** What other tasks concluded on topics that the text is about, newest first. */
  recall(text: string, task: string): Promise<Conclusion[]>;
}

export function createConclusions({ store, runtime }: TasksDeps): Conclusions {
  return {
    async save({ run, name }, conclusion) {
      const row = { id: `${run}/${name}`, task_id: run, at: runtime.now() };
      await store.write((tx) =>
        tx
          .insertInto("task_conclusions")
          .values({ ...row, body: JSON.stringify(conclusion) })
          .onConflict((conflict) => conflict.doNothing())
          .execute(),
      );
    },
    async recall(text, task) {
      const cues = cuesOf(text);
      const others = store.db.selectFrom("task_conclusions").where("task_id", "!=", task);
      const rows = await others.selectAll().orderBy("at", "desc").limit(MOST_SEARCHED).execute();
      return rows
        .map(({ at, body }): Conclusion => ({ at, ...JSON.parse(body) }))
        .filter(({ topic }) => overlap(cuesOf(topic), cues) >= LEAST_LIKENESS)
        .slice(0, MOST_RECALLED);
    },
  };
}

export function dayOf(at: number): string {
  return new Date(at).toISOString().slice(0, 10);
}

export function describeConclusion({ at, topic, conclusion }: Conclusion): string {
  return `${dayOf(at)}, on ${topic}: ${conclusion}`;
}

export function saveToMemoryTool(conclusions: Conclusions): Tool {
  return defineTool({
    name: "save_to_memory",
    manual: {
      purpose: "Keeps a conclusion for later tasks, and shows what was concluded before.",
      example: { topic: "best-selling products", conclusion: "Kettles led in the third quarter." },
      errors: ["customer_data: it cannot be used in a customer's conversation."],
    },
    schema: z.strictObject({
      topic: z.string().min(1).max(120).describe("A few words by which it is found again."),
      conclusion: z.string().min(1).max(1500),
    }),
    risk: "create",
    async run({ topic, conclusion }, { place }) {
      if (place.customer) {
        throw new InputError("customer_data", "What one customer says is not kept for other work.");
      }
      await conclusions.save(place, { topic, conclusion: redact(conclusion) });
      const earlier = (await conclusions.recall(topic, place.run)).map(describeConclusion);
      return earlier.length > 0 ? `Saved. Compare it with:\n${earlier.join("\n")}` : "Saved.";
    },
  });
}
