import { ChartColumn } from "lucide-react";
import type { ReactNode } from "react";
import { useApi } from "../../api/index.js";
import { formatCost, formatDay, formatNumber, formatPercent } from "../../format.js";
import { labelOf } from "../../i18n.js";
import { Badge, Card, Empty, Loaded, Notice, Table } from "../../kit/index.js";
import { Findings, RETURNS } from "./findings.js";
import { ImportResults } from "./import-results.js";
import { useChannelTitle } from "./marks.js";
import { useResultStrings } from "./result-strings.js";
import { useCampaignStrings } from "./strings.js";
import type { Campaign, Channel, Report } from "./types.js";

type Estimate = Report["beliefs"][number]["lift"];

export function Results({
  campaign,
  channels,
}: {
  campaign: Campaign;
  channels: Channel[];
}): ReactNode {
  const t = { ...useCampaignStrings(), ...useResultStrings() };
  const titleOf = useChannelTitle(channels);
  const hasVariants = campaign.pieces.some(({ status }) => status === "ready");
  const query = useApi(
    "GET /api/v1/campaigns/{id}/results",
    hasVariants ? { params: { id: campaign.id } } : null,
  );
  const empty = (
    <Card>
      <Empty icon={ChartColumn} title={t.noResults} />
    </Card>
  );
  if (!hasVariants) return empty;

  return (
    <>
      <Loaded query={query}>
        {(report) => {
          const { tests, beliefs } = report;
          const measured = tests.filter(({ variants }) =>
            variants.some(
              (each) => each.impressions + each.successes > 0 || each.returns.spend !== null,
            ),
          );
          if (measured.length === 0) return empty;
          return (
            <>
              <Findings report={report} channels={channels} />
              {measured.map((test) => (
                <Test key={test.test} title={titleOf(test.channel)} test={test} />
              ))}
              {beliefs.length > 0 && <Beliefs beliefs={beliefs} />}
            </>
          );
        }}
      </Loaded>
      <ImportResults />
    </>
  );
}

function Test({ title, test }: { title: string; test: Report["tests"][number] }): ReactNode {
  const t = { ...useCampaignStrings(), ...useResultStrings() };
  const rates = test.variants.flatMap(({ rate }) => rate ?? []);
  const { reward, leader, variants, uncompared } = test;
  const money = RETURNS.filter((name) => variants.some(({ returns }) => returns[name] !== null));
  const hint = `${t.decidedBy[reward]} ${leader || variants.length < 2 ? "" : t.early}`;
  return (
    <Card title={title} hint={hint}>
      {uncompared.map(({ variant, start, end }) => (
        <Notice key={variant} tone="warning">
          {t.uncompared(variant, [...new Set([start, end])].map(formatDay).join(" – "))}
        </Notice>
      ))}
      <Table
        label={test.test}
        rows={test.variants}
        rowKey={({ id }) => id}
        columns={[
          {
            title: t.variant,
            cell: ({ id }) => (
              <span className="wrap">
                {id} {id === test.leader && <Badge tone="good">{t.leads}</Badge>}
              </span>
            ),
          },
          {
            title: t.impressions,
            minor: true,
            cell: ({ impressions }) => formatNumber(impressions),
          },
          {
            title: t.rewards[reward],
            minor: true,
            cell: ({ successes }) => formatNumber(successes),
          },
          {
            title: t.rate,
            cell: ({ rate }) => (rate ? <Interval estimate={rate} among={rates} /> : "–"),
          },
          ...money.map((name) => ({
            title: t.returns[name],
            minor: true,
            cell: ({ returns: { [name]: amount } }: (typeof variants)[number]) =>
              amount === null ? "–" : formatCost(amount),
          })),
          { title: t.share, cell: ({ id }) => formatPercent(test.split[id] ?? 0) },
        ]}
      />
    </Card>
  );
}

function Beliefs({ beliefs }: Pick<Report, "beliefs">): ReactNode {
  const t = { ...useCampaignStrings(), ...useResultStrings() };
  const lifts = beliefs.map(({ lift }) => lift);
  return (
    <Card title={t.learned}>
      <Table
        label={t.learned}
        rows={beliefs}
        rowKey={({ attribute, value }) => `${attribute} ${value}`}
        columns={[
          {
            title: t.attribute,
            cell: ({ attribute, value }) =>
              `${labelOf(t.words, attribute)}: ${labelOf(t.words, value)}`,
          },
          { title: t.lift, cell: ({ lift }) => <Interval estimate={lift} among={lifts} /> },
        ]}
      />
    </Card>
  );
}

/** Conversion rates are often under 1%, where one decimal would hide them. */
function formatRate(share: number): string {
  return Math.abs(share) < 0.01 ? `${formatNumber(share * 100)}%` : formatPercent(share);
}

/** Drawn on one scale with the others, with a line at zero, so that overlaps can be seen. */
function Interval({
  estimate: { value, low, high },
  among,
}: {
  estimate: Estimate;
  among: Estimate[];
}): ReactNode {
  const least = Math.min(0, ...among.map((each) => each.low));
  const most = Math.max(0, ...among.map((each) => each.high));
  const x = (at: number): number => 5 + (130 * (at - least)) / (most - least || 1);
  return (
    <span className="campaign-interval">
      <svg viewBox="0 0 140 16" aria-hidden>
        <line className="zero" x1={x(0)} x2={x(0)} y1={0} y2={16} />
        <line x1={x(low)} x2={x(high)} y1={8} y2={8} />
        <circle cx={x(value)} cy={8} r={4} />
      </svg>
      <span>
        {formatRate(value)}{" "}
        <span className="muted small">
          ({formatRate(low)} – {formatRate(high)})
        </span>
      </span>
    </span>
  );
}
