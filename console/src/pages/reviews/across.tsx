import { type ReactNode, useEffect, useState } from "react";
import { Link } from "wouter";
import { api, type Result, refresh, useAction, useApi } from "../../api/index.js";
import { formatNumber } from "../../format.js";
import { labelOf, language } from "../../i18n.js";
import { BarList, Button, Card, Loaded, Notice, Problem, Stat, Table } from "../../kit/index.js";
import type { Filter } from "./filters.js";
import { useReviewStrings } from "./strings.js";
import { useThemeStrings } from "./theme-strings.js";
import { Advice, ThemeTable } from "./themes.js";

export type Insights = Result<"GET /api/v1/reviews/insights">;

const POLL_MS = 3000;
const HARM_SHOWN = 6;
const MONTHS_SHOWN = 12;

export function Across({ filter }: { filter: Filter }): ReactNode {
  const query = useApi("GET /api/v1/reviews/insights", { query: filter });
  return <Loaded query={query}>{(insights) => <Findings insights={insights} />}</Loaded>;
}

function Findings({ insights }: { insights: Insights }): ReactNode {
  const t = useThemeStrings();
  const shared = useReviewStrings();
  const bars = (counts: Record<string, number>) =>
    Object.entries(counts)
      .map(([name, value]) => ({ label: labelOf(shared.terms, name), value }))
      .sort((a, b) => b.value - a.value);
  return (
    <div className="stack">
      {insights.harm.reviews > 0 && <Harm harm={insights.harm} />}
      <div className="stats">
        <Stat
          label={insights.given === null ? t.estimatedAverage : t.average}
          value={insights.average?.toFixed(1) ?? "–"}
        />
        <Stat label={shared.title} value={formatNumber(insights.reviews)} />
        <Stat label={shared.mismatch} value={formatNumber(insights.mismatches)} />
      </div>
      {insights.reviews > 0 && insights.topics.length === 0 && <NoThemes />}
      <div className="review-pair">
        <Advice insights={insights} advice="fix" />
        <Advice insights={insights} advice="advertise" />
      </div>
      <ThemeTable insights={insights} side="fault" />
      <ThemeTable insights={insights} side="praise" />
      <div className="review-pair">
        {insights.scopes.length > 1 && (
          <Averages
            title={t.byProduct}
            rows={insights.scopes.map((row) => ({ ...row, name: row.scope }))}
          />
        )}
        {insights.trend.length > 1 && <Months trend={insights.trend.slice(-MONTHS_SHOWN)} />}
      </div>
      <div className="review-pair">
        <Card title={t.tagsTitle}>
          <BarList bars={bars(insights.tags)} />
        </Card>
        <Card title={t.dimensionsTitle}>
          <BarList bars={bars(insights.dimensions)} />
        </Card>
      </div>
    </div>
  );
}

function Harm({ harm }: Pick<Insights, "harm">): ReactNode {
  const t = useThemeStrings();
  const link = <Link href="/reviews?status=needs_person">{t.openHarm}</Link>;
  return (
    <Notice tone={harm.open > 0 ? "danger" : "warning"} action={harm.open > 0 && link}>
      <strong>{t.harm(harm.reviews, harm.open)}</strong>
      <ul className="review-harm">
        {harm.reports.slice(0, HARM_SHOWN).map(({ id, quote, scope, date }) => (
          <li key={id} className="wrap">
            <q>{quote}</q>{" "}
            <span className="small">{[scope, date].filter(Boolean).join(" · ")}</span>
          </li>
        ))}
      </ul>
    </Notice>
  );
}

function NoThemes(): ReactNode {
  const t = useThemeStrings();
  const action = useAction();
  const [isLooking, setLooking] = useState(false);
  useEffect(() => {
    if (!isLooking) return;
    const timer = setInterval(() => refresh("GET /api/v1/reviews/insights"), POLL_MS);
    return () => clearInterval(timer);
  }, [isLooking]);
  const look = () => api("POST /api/v1/reviews/run").then(() => setLooking(true));
  const waiting = useApi("GET /api/v1/reviews/estimate", {}).data?.reviews;
  // A run also answers the reviews that wait, which the page offers with its cost.
  const find = waiting === 0 && (
    <Button disabled={action.busy} onClick={() => action.run(look)}>
      {t.find}
    </Button>
  );
  return (
    <>
      <Notice action={find}>{t.noThemes}</Notice>
      <Problem error={action.error} />
    </>
  );
}

function Months({ trend }: Pick<Insights, "trend">): ReactNode {
  const t = useThemeStrings();
  const format = new Intl.DateTimeFormat(language.use(), {
    year: "numeric",
    month: "short",
    timeZone: "UTC",
  });
  const rows = trend.map((row) => ({ ...row, name: format.format(new Date(row.month)) }));
  return <Averages title={t.byMonth} rows={rows} />;
}

interface AveragesProps {
  title: string;
  rows: { name: string; reviews: number; average: number | null }[];
}

function Averages({ title, rows }: AveragesProps): ReactNode {
  const t = useThemeStrings();
  return (
    <Card>
      <Table
        label={title}
        rows={rows}
        rowKey={({ name }) => name}
        columns={[
          { title, cell: ({ name }) => name },
          { title: t.reviews, cell: ({ reviews }) => formatNumber(reviews) },
          { title: t.average, cell: ({ average }) => average?.toFixed(1) ?? "–" },
        ]}
      />
    </Card>
  );
}
