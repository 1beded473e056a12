import { type CsvCell, writeCsv } from "../../files/index.js";
import type { Review } from "../types.js";

const CSV_COLUMNS: Record<string, (review: Review) => CsvCell> = {
  id: ({ id }) => id,
  date: ({ date }) => date,
  scope: ({ scope }) => scope,
  author: ({ author }) => author,
  customer: ({ customer }) => customer,
  text: ({ text }) => text,
  given: ({ given }) => given,
  stars: ({ analysis }) => analysis?.stars,
  score: ({ analysis }) => analysis?.score,
  rating: ({ analysis }) => analysis?.rating,
  mismatch: ({ analysis }) => (analysis?.mismatch ? "yes" : ""),
  tags: ({ analysis }) => [...new Set(analysis?.segments.flatMap(({ tags }) => tags))].join(", "),
  analysed_by: ({ analysis }) => analysis?.source,
  loved: ({ brief }) => brief?.loved.join(", "),
  problems: ({ brief }) => brief?.problems.join(", "),
  strategy: ({ brief }) => brief?.strategy,
  status: ({ status }) => status,
  audience: ({ audience }) => audience,
  headline: ({ brief }) => brief?.headline,
  message: ({ message }) => message?.text,
  written_by: ({ message }) => message?.source,
  picture: ({ picture }) => picture?.kind,
  notices: (review) => noticesOf(review).join(" "),
  harm: ({ analysis }) => analysis?.harm?.quote,
};

function noticesOf({ analysis, notices, message, error }: Review): string[] {
  const failure = error ? [error.message] : [];
  return [...failure, ...(message?.problems ?? []), ...(analysis?.notices ?? []), ...notices];
}

export function asCsv(reviews: AsyncIterable<Review>): AsyncGenerator<string> {
  async function* rows(): AsyncGenerator<CsvCell[]> {
    for await (const review of reviews) yield Object.values(CSV_COLUMNS).map((of) => of(review));
  }
  return writeCsv(Object.keys(CSV_COLUMNS), rows());
}

export async function* asJson(reviews: AsyncIterable<Review>): AsyncGenerator<string> {
  let separator = "\n";
  yield "[";
  for await (const review of reviews) {
    yield separator + JSON.stringify(review);
    separator = ",\n";
  }
  yield "\n]\n";
}
