import { type ReactNode, useState } from "react";
import { type Result, useApi } from "../../api/index.js";
import { useTerms } from "../../conversation/terms.js";
import { formatCost, formatDuration, formatNumber, formatPercent } from "../../format.js";
import { labelOf } from "../../i18n.js";
import { BarList, Card, DayChart, Loaded, Page, Segmented, Stat } from "../../kit/index.js";
import { useOverviewStrings } from "./strings.js";

type Overview = Result<"GET /api/v1/overview">;

const ENDINGS = ["confirmed", "reopened", "abandoned", "open"] as const;

export function OverviewPage(): ReactNode {
  const t = useOverviewStrings();
  const [days, setDays] = useState<string>("7");
  const query = useApi(
    "GET /api/v1/overview",
    { query: { days: Number(days) } },
    { everyMs: 60_000 },
  );
  return (
    <Page
      title={t.title}
      hint={t.hint}
      actions={
        <Segmented<string> label={t.period} options={t.periods} value={days} onChange={setDays} />
      }
    >
      <Loaded query={query}>
        {(overview) => (
          <div className="stack">
            <Totals {...overview} />
            <Charts {...overview} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Totals({ total, endings, votes }: Overview): ReactNode {
  const t = useOverviewStrings();
  const { conversations, latency } = total;
  return (
    <div className="stats">
      <Stat
        label={t.conversations}
        value={formatNumber(conversations)}
        hint={t.turns(formatNumber(total.turns))}
      />
      <Stat
        label={t.confirmed}
        value={conversations > 0 ? formatPercent(endings.confirmed / conversations) : "–"}
        hint={t.votes(votes.up, votes.down)}
      />
      <Stat label={t.handoffs} value={formatNumber(total.handoffs)} />
      <Stat label={t.latency} value={latency ? formatDuration(latency.p50) : "–"} hint={t.median} />
      <Stat
        label={t.cost}
        value={formatCost(total.cost)}
        hint={t.tokens(formatNumber(total.tokens))}
      />
    </div>
  );
}

function Charts({ days, endings, handoffs, emotions, outcomes }: Overview): ReactNode {
  const t = useOverviewStrings();
  const terms = useTerms();
  return (
    <div className="grid">
      <Card title={t.conversations}>
        <DayChart
          label={t.conversations}
          days={days}
          series={[
            { label: t.conversations, value: (day) => day.conversations },
            { label: t.handoffs, value: (day) => day.handoffs },
          ]}
        />
      </Card>
      <Card title={t.endingsTitle} hint={t.endingsHint}>
        <BarList
          bars={ENDINGS.map((ending) => ({
            label: t.endings[ending],
            hint: t.endingHints[ending],
            value: endings[ending],
          }))}
        />
      </Card>
      <Tally title={t.byReason} counts={handoffs} labels={terms.reasons} />
      <Tally title={t.emotions} counts={emotions} labels={terms.emotions} />
      <Tally title={t.outcomes} counts={outcomes} labels={terms.outcomes} />
      <Card title={t.latency}>
        <DayChart
          label={t.latency}
          days={days}
          format={formatDuration}
          series={[
            { label: t.median, value: (day) => day.latency?.p50 ?? 0 },
            { label: t.slow, value: (day) => day.latency?.p95 ?? 0 },
          ]}
        />
      </Card>
      <Card title={t.cost}>
        <DayChart
          label={t.cost}
          days={days}
          format={formatCost}
          series={[{ label: t.cost, value: (day) => day.cost }]}
        />
      </Card>
      <Card title={t.tokensTitle}>
        <DayChart
          label={t.tokensTitle}
          days={days}
          series={[{ label: t.tokensTitle, value: (day) => day.tokens }]}
        />
      </Card>
    </div>
  );
}

interface TallyProps {
  title: string;
  counts: Record<string, number>;
  labels: Record<string, string>;
}

function Tally({ title, counts, labels }: TallyProps): ReactNode {
  const bars = Object.entries(counts)
    .map(([name, value]) => ({ label: labelOf(labels, name), value }))
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value);
  return (
    <Card title={title}>
      <BarList bars={bars} />
    </Card>
  );
}
