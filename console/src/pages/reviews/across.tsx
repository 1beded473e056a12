import type { ReactNode } from "react";
import { type Result, useApi } from "../../api/index.js";
import { formatNumber } from "../../format.js";
import { labelOf, language } from "../../i18n.js";
import { BarList, Card, Loaded, Stat, Table } from "../../kit/index.js";
import type { Filter } from "./filters.js";
import { useReviewStrings } from "./strings.js";

type Insights = Result<"GET /api/v1/reviews/insights">;

const LONGEST_BAR_REM = 6;

export function Across({ filter }: { filter: Filter }): ReactNode {
  const query = useApi("GET /api/v1/reviews/insights", { query: filter });
  return <Loaded query={query}>{(insights) => <Findings insights={insights} />}</Loaded>;
}

function Findings({ insights }: { insights: Insights }): ReactNode {
  const t = useReviewStrings();
  const chosen = language.use();
  const named = (names: string[]): string =>
    names
      .map((name) => insights.topics.find(({ topic }) => topic === name)?.names[chosen])
      .join(", ");
  const bars = (counts: Record<string, number>) =>
    Object.entries(counts)
      .map(([name, value]) => ({ label: labelOf(t.terms, name), value }))
      .sort((a, b) => b.value - a.value);
  return (
    <div className="stack">
      <div className="stats">
        <Stat
          label={t.title}
          value={formatNumber(insights.reviews)}
          hint={`${t.mismatch}: ${insights.mismatches}`}
        />
        <Stat label={t.rating} value={insights.rating?.toFixed(2) ?? "–"} />
        <Stat label={t.stars} value={insights.stars?.toFixed(2) ?? "–"} />
        <Stat label={t.given} value={insights.given?.toFixed(2) ?? "–"} />
      </div>
      <div className="review-pair">
        <Card title={t.fix}>{named(insights.fix) || "–"}</Card>
        <Card title={t.advertise}>{named(insights.advertise) || "–"}</Card>
      </div>
      <Card title={t.topics}>
        <Topics topics={insights.topics} />
      </Card>
      <div className="review-pair">
        <Card title={t.tagsTitle}>
          <BarList bars={bars(insights.tags)} />
        </Card>
        <Card title={t.dimensionsTitle}>
          <BarList bars={bars(insights.dimensions)} />
        </Card>
        {insights.trend.length > 0 && (
          <Card title={t.byMonth}>
            {insights.trend.slice(-12).map(({ month, rating }) => (
              <div key={month} className="row">
                {month} <Bar value={rating} most={5} />
              </div>
            ))}
          </Card>
        )}
      </div>
    </div>
  );
}

function Bar({ value, most }: { value: number; most: number }): ReactNode {
  const width = `${(LONGEST_BAR_REM * Math.abs(value)) / most}rem`;
  return (
    <span className="review-figure">
      <span className={value < 0 ? "review-pull down" : "review-pull"} style={{ width }} />
      {value.toFixed(2)}
    </span>
  );
}

function Topics({ topics }: Pick<Insights, "topics">): ReactNode {
  const t = useReviewStrings();
  const chosen = language.use();
  const most = Math.max(0.01, ...topics.map(({ pull }) => Math.abs(pull)));
  return (
    <Table
      label={t.topics}
      rows={topics}
      rowKey={({ topic }) => topic}
      columns={[
        { title: t.topic, cell: ({ names }) => names[chosen] },
        { title: t.pull, cell: ({ pull }) => <Bar value={pull} most={most} /> },
        { title: t.title, cell: ({ reviews }) => formatNumber(reviews) },
        {
          title: t.trend,
          minor: true,
          cell: ({ trend }) =>
            trend
              .slice(-3)
              .map(({ sentiment }) => sentiment.toFixed(2))
              .join(" → "),
        },
        {
          title: t.quotes,
          minor: true,
          cell: ({ pull, praise, complaints }) =>
            (pull < 0 ? complaints : praise).slice(0, 2).map((quote) => (
              <p key={quote} className="small">
                <q>{quote}</q>
              </p>
            )),
        },
      ]}
    />
  );
}
