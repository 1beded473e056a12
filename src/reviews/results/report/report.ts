import { readFile } from "node:fs/promises";
import type { Blobs } from "../../../store/index.js";
import { Html, type HtmlPart, html } from "../../../text/index.js";
import { sideOf } from "../../analyse/sides.js";
import type { Analysis, Dimension, Insights, Review, Tag } from "../../types.js";
import { type About, Summary } from "./summary.js";
import { dayIn, WORDS, type Words } from "./words.js";

/** A browser cannot open a page of every review. CSV and JSON have them all. */
const MOST_REVIEWS = 500;
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

async function pictureOf({ picture }: Review, blobs: Blobs): Promise<HtmlPart> {
  const blob = picture && (await blobs.get(picture.id));
  if (!blob) return undefined;
  const source = `data:${blob.mediaType};base64,${Buffer.from(blob.bytes).toString("base64")}`;
  return html`<img alt="${picture.alt}" src="${source}">`;
}

function coloured(analysis: Analysis): HtmlPart {
  const { text, segments } = analysis;
  const parts = segments.map((segment, at) => {
    const gap = text.slice(segments[at - 1]?.end ?? 0, segment.start);
    return html`${gap}<mark class="${sideOf(segment, analysis)}">${segment.text}</mark>`;
  });
  return [parts, text.slice(segments.at(-1)?.end)];
}

async function article(review: Review, t: Words, blobs: Blobs): Promise<Html> {
  const { analysis, message, picture, given, date } = review;
  const facts = [
    given && `★ ${given}`,
    review.scope,
    date && dayIn(t, date),
    review.author,
    analysis?.mismatch && t.mismatch,
  ];
  const labels = [
    review.approvedBy === undefined ? t.draft : t.approved,
    message?.source === "model" && t.byModel,
    picture?.kind === "generated" && t.generated,
  ];
  const answer =
    message &&
    html`<small>${labels.filter(Boolean).join(" · ")}</small><p class="words">${message.text}</p>${await pictureOf(review, blobs)}`;
  return html`<article class="card pair" lang="${analysis?.language}"><div><small>${facts.filter(Boolean).join(" · ")}</small>
<p class="words">${analysis ? coloured(analysis) : review.text}</p></div><div>${answer}</div></article>\n`;
}

function memoryOf({ tags, dimensions }: Insights, t: Words): Html {
  const table = (counts: Partial<Record<Tag | Dimension, number>>): Html => {
    const rows = (Object.entries(counts) as [Tag | Dimension, number][])
      .sort(([, a], [, b]) => b - a)
      .map(([name, count]) => html`<tr><td>${t.terms[name] ?? name}</td><td>${count}</td></tr>`);
    return html`<div class="card"><table>${rows}</table></div>`;
  };
  return html`<details><summary>${t.memory}</summary><div class="pair">${table(tags)}${table(dimensions)}</div></details>`;
}

/** One file that needs nothing else and runs no script. */
export async function* asReport(
  insights: Insights,
  reviews: AsyncIterable<Review>,
  about: About,
  { blobs }: { blobs: Blobs },
): AsyncGenerator<string> {
  const t = WORDS[about.language];
  const style = new Html(await readFile(new URL("./report.css", import.meta.url), "utf8"));
  yield html`<!doctype html><html lang="${about.language}"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${t.title}</title><style>${style}</style><main>${new Summary(insights, about).render()}
${memoryOf(insights, t)}<details><summary>${t.each}</summary>`.text;
  let listed = 0;
  for await (const review of reviews) {
    // A report is passed around, and these words are for the person who answers them.
    if (review.concern) continue;
    if (++listed > MOST_REVIEWS) {
      yield html`<p class="note">${t.first(MOST_REVIEWS)}</p>`.text;
      break;
    }
    yield (await article(review, t, blobs)).text;
  }
  yield "</details></main></html>\n";
}
