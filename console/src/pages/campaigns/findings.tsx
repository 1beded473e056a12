import type { ReactNode } from "react";
import { formatCost, formatPercent } from "../../format.js";
import { labelOf } from "../../i18n.js";
import { Details, Notice, Stat } from "../../kit/index.js";
import { useChannelTitle } from "./marks.js";
import { useResultStrings } from "./result-strings.js";
import { useCampaignStrings } from "./strings.js";
import type { Channel, Report } from "./types.js";

export const RETURNS = ["spend", "revenue", "costPerConversion", "returnOnSpend"] as const;

/** What the results come to: the money, how the channels stand, and what to test next. */
export function Findings({ report, channels }: { report: Report; channels: Channel[] }): ReactNode {
  const t = { ...useCampaignStrings(), ...useResultStrings() };
  const titleOf = useChannelTitle(channels);
  const { returns, weakest, nextTest, warnings } = report;
  const [lowest] = report.channels;
  const stats = RETURNS.flatMap((name) => {
    const amount = returns[name];
    return amount === null ? (
      []
    ) : (
      <Stat key={name} label={t.returns[name]} value={formatCost(amount)} />
    );
  });
  const word = (name: string): string => labelOf(t.words, name);
  const sentences = [
    lowest &&
      (weakest ? t.weakest : t.onlyChannel)(
        titleOf(lowest.channel),
        formatPercent(lowest.ratio.value),
      ),
    nextTest &&
      t.nextTest(titleOf(nextTest.channel), word(nextTest.attribute), nextTest.values.map(word)),
  ].filter(Boolean);
  return (
    <>
      {stats.length > 0 && <div className="stats">{stats}</div>}
      {sentences.length > 0 && <Notice>{sentences.join(" ")}</Notice>}
      {warnings.length > 0 && (
        <Notice tone="warning">
          {t.takeCare}
          <Details lines={warnings} />
        </Notice>
      )}
    </>
  );
}
