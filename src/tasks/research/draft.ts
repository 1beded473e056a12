import { z } from "zod";

export const draftSchema = z.object({
  title: z.string(),
  answer: z.string(),
  summary: z.array(z.object({ heading: z.string(), text: z.string() })),
  products: z.array(z.string()),
  rows: z.array(z.object({ aspect: z.string(), cells: z.array(z.string()) })),
  advice: z.array(z.object({ action: z.string(), reason: z.string() })),
  gaps: z.array(z.string()),
});

/** The brief as the model writes it. `[3]` in a text cites the third fact. */
export type Draft = z.infer<typeof draftSchema>;

export const CITATION = /\s*[[【](\d+(?:\s*[,，、]\s*\d+)*)[\]】]/g;

export function citedIn(text: string): number[] {
  const marks = [...text.matchAll(CITATION)];
  return marks.flatMap(([, numbers = ""]) => numbers.split(/\D+/).map(Number));
}

/** One text of a draft, which is checked, mended or left out by itself. */
export interface Passage {
  id: string;
  role: "title" | "answer" | "label" | "product" | "statement" | "action" | "reason";
  text: string;
  /** For a cell, its column's product. */
  product?: string;
}

export function mapPassages(draft: Draft, change: (passage: Passage) => string): Draft {
  const at = (id: string, role: Passage["role"], text: string) => change({ id, role, text });
  return {
    title: at("title", "title", draft.title),
    answer: at("answer", "answer", draft.answer),
    summary: draft.summary.map(({ heading, text }, index) => ({
      heading: at(`summary.${index}.heading`, "label", heading),
      text: at(`summary.${index}.text`, "statement", text),
    })),
    products: draft.products.map((name, index) => at(`products.${index}`, "product", name)),
    rows: draft.rows.map(({ aspect, cells }, row) => ({
      aspect: at(`rows.${row}.aspect`, "label", aspect),
      cells: draft.products.map((product, column) => {
        const id = `rows.${row}.cells.${column}`;
        return change({ id, role: "statement", text: cells[column] ?? "", product });
      }),
    })),
    advice: draft.advice.map(({ action, reason }, index) => ({
      action: at(`advice.${index}.action`, "action", action),
      reason: at(`advice.${index}.reason`, "reason", reason),
    })),
    gaps: draft.gaps.map((gap, index) => at(`gaps.${index}`, "label", gap)),
  };
}

export function passagesOf(draft: Draft): Passage[] {
  const passages: Passage[] = [];
  mapPassages(draft, (passage) => {
    passages.push(passage);
    return passage.text;
  });
  return passages;
}
