import "./reviews.css";
import { Fragment, type ReactNode } from "react";
import type { Result } from "../../api/index.js";
import { labelOf } from "../../i18n.js";
import { Badge, Notice } from "../../kit/index.js";
import { useReviewStrings } from "./strings.js";

export type Review = Result<"GET /api/v1/reviews/{id}">;
type Analysis = NonNullable<Review["analysis"]>;

function toneOf(sentiment: number): string | undefined {
  if (sentiment >= 0.65) return "praise";
  return sentiment <= 0.35 ? "complaint" : undefined;
}

export function AnalysisView({
  analysis,
  open,
}: {
  analysis: Analysis;
  open?: boolean;
}): ReactNode {
  const t = useReviewStrings();
  const { text, segments, score, rating, stars } = analysis;
  if (segments.length === 0) return null;
  return (
    <div className="stack tight">
      <p className="review-words" lang={analysis.language}>
        {segments.map((segment, at) => (
          <Fragment key={segment.start}>
            {text.slice(segments[at - 1]?.end ?? 0, segment.start)}
            <mark className={toneOf(segment.sentiment)} title={segment.reason}>
              {segment.text}
            </mark>
          </Fragment>
        ))}
        {text.slice(segments.at(-1)?.end)}
      </p>
      <p className="muted small">
        {t.score} {score?.toFixed(2)} · {t.rating} {rating?.toFixed(2)} · {t.stars}{" "}
        {stars?.toFixed(1)} · {t.sources[analysis.source]}
      </p>
      <details open={open}>
        <summary className="small">{t.steps}</summary>
        <ul className="list">
          {segments.map(({ start, text, sentiment, topic, dimension, tags, reason }) => (
            <li key={start} className="stack tight">
              <span className="wrap">
                <strong className="review-figure">{sentiment.toFixed(2)}</strong> {text}
              </span>
              <span className="muted small">
                {topic} · {labelOf(t.terms, dimension)} ·{" "}
                {tags.map((tag) => labelOf(t.terms, tag)).join(", ")}
                <br />
                {reason}
              </span>
            </li>
          ))}
        </ul>
        <p className="muted small">{analysis.notices.join(" ")}</p>
      </details>
    </div>
  );
}

interface AnswerProps {
  outcome: Pick<Review, "brief" | "message" | "concern" | "notices">;
  picture: { kind: string; alt: string; source: string } | null | undefined;
}

export function AnswerView({ outcome, picture }: AnswerProps): ReactNode {
  const t = useReviewStrings();
  const { brief, message, concern, notices } = outcome;
  if (concern) return <Notice tone="danger">{t.concern}</Notice>;
  if (!brief || !message) return <p className="muted small">{notices.join(" ")}</p>;
  return (
    <div className="stack tight">
      <div className="row">
        <Badge>{t.audiences[brief.audience]}</Badge>
        <Badge>{t.sources[message.source]}</Badge>
        {picture && <Badge>{labelOf(t.pictures, picture.kind)}</Badge>}
      </div>
      {picture && (
        <img className="review-picture" src={picture.source} alt={picture.alt} loading="lazy" />
      )}
      <strong>{brief.headline}</strong>
      <p className="review-words">{message.text}</p>
      {message.problems.length > 0 && <Notice tone="warning">{message.problems.join(" ")}</Notice>}
      <details>
        <summary className="small">
          {t.brief}: {t.strategies[brief.strategy]}
        </summary>
        <p className="review-words muted small">
          {[...brief.points, brief.offer, brief.picturePrompt, ...notices]
            .filter(Boolean)
            .join("\n")}
        </p>
      </details>
    </div>
  );
}
