import "./reviews.css";
import { Fragment, type ReactNode } from "react";
import type { Result } from "../../api/index.js";
import { labelOf } from "../../i18n.js";
import { Badge, Notice } from "../../kit/index.js";
import { useFindingStrings } from "./finding-strings.js";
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
                {labelOf(t.terms, topic)} · {labelOf(t.terms, dimension)} ·{" "}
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

/** What is wrong with a message. One that an older release checked has no codes. */
export function Findings({ message }: { message: NonNullable<Review["message"]> }): ReactNode {
  const words = useFindingStrings();
  const lines =
    message.findings?.map((one) => words.findings[one.kind](one.words)) ?? message.problems;
  if (lines.length === 0) return null;
  return (
    <Notice tone="warning">
      {[...new Set(lines)].map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Notice>
  );
}

interface AnswerProps {
  outcome: Pick<Review, "analysis" | "brief" | "message" | "concern" | "notices">;
  picture: { kind: string; alt: string; source: string } | null | undefined;
}

export function AnswerView({ outcome, picture }: AnswerProps): ReactNode {
  const t = useReviewStrings();
  const { analysis, brief, message, concern, notices } = outcome;
  const harm = concern !== "crisis" && analysis?.harm;
  const details = [...(brief?.points ?? []), brief?.offer, brief?.picturePrompt, ...notices].filter(
    Boolean,
  );
  const documents = [...new Set(message?.sources?.map(({ title }) => title))];
  return (
    <div className="stack tight">
      {(harm || concern) && <Notice tone="danger">{harm ? t.harm(harm.quote) : t.concern}</Notice>}
      {message && (
        <>
          <div className="row">
            {brief && <Badge>{t.audiences[brief.audience]}</Badge>}
            <Badge>{t.sources[message.source]}</Badge>
            {picture && <Badge>{labelOf(t.pictures, picture.kind)}</Badge>}
          </div>
          {picture && (
            <img className="review-picture" src={picture.source} alt={picture.alt} loading="lazy" />
          )}
          {brief?.audience === "private" && <strong>{brief.headline}</strong>}
          <p className="review-words">{message.text}</p>
          <Findings message={message} />
        </>
      )}
      {documents.length > 0 && (
        <p className="muted small">
          {t.shownDocuments}: {documents.join(" · ")}
        </p>
      )}
      {details.length > 0 && (
        <details>
          <summary className="small">
            {brief ? `${t.brief}: ${t.strategies[brief.strategy]}` : t.details}
          </summary>
          <p className="review-words muted small" lang="en">
            {details.join("\n")}
          </p>
        </details>
      )}
    </div>
  );
}
