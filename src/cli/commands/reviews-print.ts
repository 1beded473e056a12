import type {
  Analysis,
  Answer,
  Estimate,
  ImportReport,
  Insights,
  Review,
  TopicInsight,
} from "../../reviews/index.js";

const oneLine = (text: string): string => text.replace(/\s+/g, " ");

export function describeAnalysis(analysis: Analysis): string {
  const { segments, score, rating, stars, given, mismatch, source } = analysis;
  const lines = segments.flatMap(({ sentiment, text, topic, dimension, tags }) => [
    `${sentiment.toFixed(2)}  ${oneLine(text)}`,
    `      ${topic} · ${dimension} · ${tags.join(", ")}`,
  ]);
  const figures = [
    score !== null &&
      `score ${score.toFixed(2)}, rating ${rating?.toFixed(2)}, stars ${stars?.toFixed(1)} (${source})`,
    given !== null && `given ${given}`,
    mismatch && "the stars and the text disagree",
    analysis.harm && "it may report harm",
  ];
  return [...lines, figures.filter(Boolean).join(", "), ...analysis.notices].join("\n");
}

export function describeAnswer(answer: Answer | Review): string {
  const { analysis, brief, picture, message, concern, notices } = answer;
  return [
    analysis && describeAnalysis(analysis),
    concern && `This may be a case of ${concern}. It gets no marketing: a person should answer.`,
    brief && [`Strategy: ${brief.strategy}, ${brief.audience}`, ...brief.points].join("\n  "),
    picture && `Picture (${picture.kind}): ${picture.alt}`,
    message && brief?.headline,
    message?.text,
    [...(message?.problems ?? []), ...notices].join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function describeRow({ id, status, analysis, text }: Review): string {
  const stars = analysis?.stars?.toFixed(1) ?? "  –";
  return `${id}  ${status.padEnd(12)}  ${stars}  ${oneLine(text).slice(0, 60)}`;
}

export function describeSample(review: ImportReport["sample"][number]): string {
  const { date, given, scope, author, text } = review;
  return [date, given, scope, author, oneLine(text).slice(0, 60)]
    .map((cell) => cell || "–")
    .join("\t");
}

export function describeEstimate({
  reviews,
  modelCalls,
  tokens,
  pictures,
  cost,
}: Estimate): string {
  const work = `Reviews to answer: ${reviews}.`;
  if (modelCalls + pictures === 0) return `${work} No paid model will be called.`;
  const price = cost > 0 ? `cost about ${cost}` : "no price is set for the models";
  return `${work} About ${modelCalls} model calls, ${tokens} tokens and ${pictures} generated pictures; ${price}.`;
}

function describeTheme(theme: TopicInsight): string {
  const { id, topic, side, reviews, rising, praise, complaints } = theme;
  const [quote] = [...praise, ...complaints];
  const line = `${String(reviews).padStart(7)}  ${side.padEnd(6)}  ${topic}${rising ? " (rising)" : ""}  ${id}`;
  return quote ? `${line}\n${" ".repeat(17)}“${oneLine(quote).slice(0, 80)}”` : line;
}

export function describeInsights(insights: Insights): string {
  const { reviews, average, harm, fix, advertise, topics, trend } = insights;
  if (reviews === 0) return "No review that matches has been read.";
  const counted = (counts: object): string =>
    Object.entries(counts)
      .map((entry) => entry.join(" "))
      .join(", ");
  const harmed = [
    `May report harm: ${harm.reviews}, of which ${harm.open} wait for a person`,
    ...harm.reports.map(({ id, quote }) => `  ${id}  ${oneLine(quote).slice(0, 80)}`),
    "",
  ];
  return [
    ...(harm.reviews > 0 ? harmed : []),
    `Fix: ${fix.join(", ") || "–"}`,
    `Advertise: ${advertise.join(", ") || "–"}`,
    `${reviews} reviews, ${average ?? "–"} stars on average`,
    "",
    "reviews  side    theme",
    ...topics.map(describeTheme),
    "",
    `Tags: ${counted(insights.tags)}`,
    `Dimensions: ${counted(insights.dimensions)}`,
    ...trend.map((one) => `${one.month}  ${one.average ?? "–"} from ${one.reviews}`),
  ].join("\n");
}
