import { z } from "zod";
import type { Reviews, TopicInsight } from "../reviews/index.js";
import { defineTool, type Tool } from "../tools/index.js";

const filter = z.strictObject({
  scope: z.string().optional().describe("One product or place."),
  from: z.iso.date().optional(),
  to: z.iso.date().optional(),
});

function describeTopic({ topic, side, reviews, rising }: TopicInsight): string {
  return `${topic}: ${side === "praise" ? "praised" : "faulted"} in ${reviews} reviews${rising ? ", rising" : ""}`;
}

/** The workspace's own reviews, as figures and as quotes that name nobody. */
export function reviewTools(reviews: Reviews): Tool[] {
  const insights = defineTool({
    name: "review_insights",
    manual: {
      purpose: "Sums up our own customers' reviews by theme.",
      example: { from: "2026-07-01" },
      errors: ["Only analysed reviews count. If none matches, widen the dates or drop the scope."],
    },
    schema: filter,
    risk: "read",
    async run(wanted) {
      const { reviews: count, average, harm, topics } = await reviews.insights(wanted);
      if (count === 0) return "No analysed review matches.";
      return [
        `${count} reviews, ${average} stars on average; ${harm.reviews} report harm.`,
        ...topics.map(describeTopic),
      ].join("\n");
    },
  });

  const quotes = defineTool({
    name: "search_reviews",
    manual: {
      purpose: "Finds what our own customers wrote about something.",
      example: { about: "breakfast" },
      errors: ["If no review matches, try a commoner word."],
    },
    schema: filter.extend({ about: z.string().min(1).max(200) }),
    risk: "read",
    async run(wanted) {
      const found = await reviews.quotes({ ...wanted, top: 10 });
      return (
        found.map(({ topic, text }) => `${topic}: “${text}”`).join("\n") || "No review matches."
      );
    },
  });

  return [insights, quotes];
}
