import { z } from "zod";
import { ACTS, type Act, type Acts } from "../../src/conversations/acts/types.js";
import { percent, readRows } from "../../src/evals/rows.js";

const labelledMessage = z.object({
  text: z.string(),
  asked: z.enum(["nothing", "offer", "confirmation", "value", "choice"]).default("nothing"),
  question: z.string().optional(),
  acts: z.array(z.enum(ACTS)),
  /** Acts that a reader may find or not. */
  maybe: z.array(z.enum(ACTS)).default([]),
});

export type LabelledMessage = z.infer<typeof labelledMessage>;
export type Judged = LabelledMessage & { read: Acts };

export function readMessages(file: string): Promise<LabelledMessage[]> {
  return readRows(file, labelledMessage, '{"text": "…", "asked": "nothing", "acts": ["asks"]}');
}

/** For each act, in percent: how often it is found where it holds, and sure where it does not. */
export function actFigures(rows: Judged[]) {
  const figuresOf = (act: Act) => {
    const having = rows.filter(({ acts }) => acts.includes(act));
    const lacking = rows.filter(({ acts, maybe }) => ![...acts, ...maybe].includes(act));
    return {
      rows: having.length,
      sure: percent(having, ({ read }) => read.sure.has(act)),
      possible: percent(having, ({ read }) => read.sure.has(act) || read.unsure.has(act)),
      false: percent(lacking, ({ read }) => read.sure.has(act)),
    };
  };
  return Object.fromEntries(ACTS.map((act) => [act, figuresOf(act)]));
}

/** The mistake that moves money. */
export function falseYeses(rows: Judged[]) {
  const refusals = rows.filter(({ acts }) => acts.includes("no") || acts.includes("yes_but"));
  return {
    noOrYesBut: refusals.length,
    takenForYes: refusals.filter(({ read }) => read.sure.has("yes")).length,
    takenForPlainYes: refusals.filter(({ read }) => read.plainYes).length,
  };
}
