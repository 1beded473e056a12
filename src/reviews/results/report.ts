import { readFile } from "node:fs/promises";
import type { Assets, ChartPoint } from "../../assets/index.js";
import type { Blobs, Store } from "../../store/index.js";
import { escapeHtml } from "../../text/index.js";
import { namesOf } from "../analyse/topics.js";
import { COMPLAINT, PRAISE } from "../respond/brief.js";
import type { Analysis, Insights, Review, Segment, TopicInsight } from "../types.js";
import { noticesOf } from "./export.js";

/** A browser cannot open a page of every review. CSV and JSON have them all. */
const MOST_REVIEWS = 500;
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
const PICTURE_NAMES: Record<string, string> = { card: "Card", generated: "AI-generated picture" };

export interface ReportDeps {
  store: Store;
  blobs: Blobs;
  assets: Pick<Assets, "make">;
}

class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Markup | string | number | false | null | undefined | Part[];

function render(part: Part): string {
  if (Array.isArray(part)) return part.map(render).join("");
  if (part instanceof Markup) return part.text;
  return part || part === 0 ? escapeHtml(String(part)) : "";
}

/** Escapes whatever is put into it, apart from other markup. */
function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.map((string, at) => string + render(parts[at])).join(""));
}

async function image(id: string, alt: string, { blobs }: ReportDeps): Promise<Part> {
  const blob = await blobs.get(id);
  const source =
    blob && `data:${blob.mediaType};base64,${Buffer.from(blob.bytes).toString("base64")}`;
  return source && html`<img alt="${alt}" src="${source}">`;
}

async function chart(
  request: { prompt: string; mark: "bar" | "line"; unit: string; points: ChartPoint[] },
  deps: ReportDeps,
): Promise<Part> {
  if (request.points.length < 2) return undefined;
  const size = { width: 800, height: 560 };
  const { id, alt } = await deps.assets.make({ ...request, type: "chart", size });
  const drawn = await image(id, alt, deps);
  await deps.store.write((tx) => deps.blobs.delete(tx, id));
  return drawn;
}

async function charts(insights: Insights, deps: ReportDeps): Promise<Part[]> {
  const counted = (counts: object): ChartPoint[] =>
    Object.entries(counts)
      .map(([label, value]) => ({ label, value }))
      .sort((a, b) => b.value - a.value);
  const pulls = insights.topics.map(({ names, pull }) => ({ label: names.en, value: pull }));
  const months = insights.trend.map(({ month, rating }) => ({ label: month, value: rating }));
  const requests = [
    { prompt: "Pull on the rating", mark: "bar", unit: "points", points: pulls.slice(0, 30) },
    { prompt: "Rating by month", mark: "line", unit: "rating", points: months },
    { prompt: "Memory tags", mark: "bar", unit: "segments", points: counted(insights.tags) },
    { prompt: "Dimensions", mark: "bar", unit: "segments", points: counted(insights.dimensions) },
  ] as const;
  return Promise.all(requests.map((request) => chart(request, deps)));
}

function topicRow({ names, reviews, pull, praise, complaints, trend }: TopicInsight): Markup {
  const quotes = (texts: string[]) => texts.slice(0, 2).map((text) => html`<q>${text}</q>`);
  const lately = trend.slice(-3).map(({ sentiment }) => sentiment.toFixed(2));
  return html`<tr><td><b>${names.en}</b></td><td>${reviews}</td>
<td class="${pull < 0 ? "complaint" : "praise"}">${pull.toFixed(3)}</td><td>${lately.join(" → ")}</td>
<td>${quotes(praise)}</td><td>${quotes(complaints)}</td></tr>`;
}

async function summary(insights: Insights, deps: ReportDeps): Promise<Markup> {
  const named = (topics: string[]) => topics.map((topic) => namesOf(topic).en).join(", ") || "–";
  const figures = Object.entries({
    Reviews: insights.reviews,
    "Mean rating": insights.rating,
    "Estimated stars": insights.stars,
    "Given stars": insights.given,
    "Stars and text disagree": insights.mismatches,
  });
  return html`<h1>Reviews</h1>
<dl>${figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value ?? "–"}</dd></div>`)}</dl>
<dl><div><dt>Fix</dt><dd>${named(insights.fix)}</dd></div>
<div><dt>Advertise</dt><dd>${named(insights.advertise)}</dd></div></dl>
<div class="pair">${await charts(insights, deps)}</div>
<h2>Topics</h2><table class="topics">
<tr><th>Topic</th><th>Reviews</th><th>Pull</th><th>Last months</th><th>Praise</th><th>Complaints</th></tr>
${insights.topics.map(topicRow)}</table><h2>Each review</h2>`;
}

function toneOf({ sentiment }: Segment): string {
  if (sentiment >= PRAISE) return "praise";
  return sentiment <= COMPLAINT ? "complaint" : "neutral";
}

function analysisPart({ text, segments, score, rating, stars, source }: Analysis): Part {
  if (segments.length === 0) return undefined;
  const coloured = segments.map((segment, at) => {
    const gap = text.slice(segments[at - 1]?.end ?? 0, segment.start);
    return html`${gap}<span class="${toneOf(segment)}">${segment.text}</span>`;
  });
  const rows = segments.map(
    (one) => html`<tr><td>${one.text}<br><small>${one.reason}</small></td>
<td>${one.topic}; ${one.dimension}<br><small>${one.tags.join(", ")}</small></td><td>${one.sentiment}</td></tr>`,
  );
  return html`<p class="words">${coloured}${text.slice(segments.at(-1)?.end)}</p>
<details><summary>Score ${score?.toFixed(2)}, rating ${rating?.toFixed(2)}, about ${stars?.toFixed(1)} stars (${source})</summary>
<table>${rows}</table></details>`;
}

async function article(review: Review, deps: ReportDeps): Promise<Markup> {
  const { analysis, brief, picture, message, given } = review;
  const about = [
    review.status.replace("_", " "),
    review.author,
    review.date,
    review.scope,
    given && `gave ${given} of 5`,
    analysis?.mismatch && "stars and text disagree",
  ];
  const answer =
    message &&
    html`${picture && (await image(picture.id, picture.alt, deps))}<h3>${brief?.headline}</h3>
<p class="words">${message.text}</p>
<small>${picture && `${PICTURE_NAMES[picture.kind] ?? "Photo"} · `}${review.audience} · ${brief?.strategy} · ${message.source === "model" ? "AI-generated text" : message.source}</small>`;
  return html`<article class="pair" lang="${analysis?.language}"><div><small>${about.filter(Boolean).join(" · ")}</small>
${analysis ? analysisPart(analysis) : html`<p class="words">${review.text}</p>`}
<p><small>${noticesOf(review).join(" ")}</small></p></div><div>${answer}</div></article>\n`;
}

/** One file that needs nothing else and runs no script. */
export async function* asReport(
  insights: Insights,
  reviews: AsyncIterable<Review>,
  deps: ReportDeps,
): AsyncGenerator<string> {
  const style = new Markup(await readFile(new URL("./report.css", import.meta.url), "utf8"));
  yield html`<!doctype html><html lang="en"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Reviews</title><style>${style}</style>${await summary(insights, deps)}`.text;
  let listed = 0;
  for await (const review of reviews) {
    if (++listed > MOST_REVIEWS) {
      yield `<p>These are the first ${MOST_REVIEWS}. The figures above are of all the reviews.</p>`;
      break;
    }
    // A report is passed around, and these words are for the person who answers them.
    if (!review.concern) yield (await article(review, deps)).text;
  }
  yield "</html>\n";
}
