import { CircleX } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { useTerms } from "../../../conversation/terms.js";
import { formatPercent, formatWait } from "../../../format.js";
import { labelOf } from "../../../i18n.js";
import { Badge, Details, Fields, Markdown, Problem, type Tone } from "../../../kit/index.js";
import { AddModelButton } from "../../start/entrances.js";
import { useRuleNames } from "../use-rule-names.js";
import { useResultStrings } from "./result-strings.js";
import type { Batch, Played, Run, Unmet } from "./types.js";
import { useUnmetInWords } from "./unmet-in-words.js";

const TONES = {
  broken: "danger",
  failed: "danger",
  known: "warning",
  not_run: "neutral",
  passed: "good",
} satisfies Record<string, Tone>;
type Verdict = keyof typeof TONES;

const MINUTES = { m: 1, h: 60, d: 1440, w: 10_080 };

function verdictOf({ status, failsOnLive }: Played): Verdict {
  if (failsOnLive === undefined) return status;
  return failsOnLive ? "known" : "broken";
}

export function VerdictBadge({ played }: { played: Played }): ReactNode {
  const verdict = verdictOf(played);
  return <Badge tone={TONES[verdict]}>{useResultStrings().verdicts[verdict]}</Badge>;
}

/** How many had each verdict, the worst first. */
export function Tally({ batch }: { batch: Batch }): ReactNode {
  const t = useResultStrings();
  const verdicts = batch.results.map(verdictOf);
  return (
    <div className="row" role="status">
      {(Object.keys(TONES) as Verdict[])
        .filter((verdict) => verdicts.includes(verdict))
        .map((verdict) => (
          <Badge key={verdict} tone={TONES[verdict]}>
            {t.counted(t.verdicts[verdict], verdicts.filter((each) => each === verdict).length)}
          </Badge>
        ))}
      {batch.repeat > 1 && <PassRates rates={batch.passRates} />}
    </div>
  );
}

/** Why scenarios were not run, once for each cause. */
export function NotRun({ batch }: { batch: Batch }): ReactNode {
  const t = useResultStrings();
  const reasons = batch.results
    .filter(({ status }) => status === "not_run")
    .flatMap(({ runs }) => runs.find(({ reason }) => reason)?.reason ?? []);
  return [...new Map(reasons.map((reason) => [reason.code, reason]))].map(([code, reason]) => (
    <Problem
      key={code}
      tone="warning"
      title={t.notRun(reasons.filter((each) => each.code === code).length)}
      error={reason}
      action={code === "no_customer_model" && <AddModelButton asLink />}
    />
  ));
}

function PassRates({ rates }: { rates: Batch["passRates"] }): ReactNode {
  const t = useResultStrings();
  const chances = rates.map(({ k, rate }) => t.chance(k, formatPercent(rate)));
  return <span className="muted small">{chances.join(" · ")}</span>;
}

export function Runs({ played, repeat }: { played: Played; repeat: number }): ReactNode {
  const t = useResultStrings();
  return (
    <div className="stack">
      {repeat > 1 && (
        <p className="row small">
          {t.passes(played.passes, repeat)} <PassRates rates={played.passRates} />
        </p>
      )}
      {played.runs.map((run, index) => (
        <div key={index} className="stack tight scenario-run">
          {played.runs.length > 1 && <strong className="small">{t.runNumber(index + 1)}</strong>}
          <Problem error={run.reason} tone="warning" />
          <Missed unmet={run.unmet} />
          <Transcript run={run} />
          <Calls calls={run.calls} />
        </div>
      ))}
    </div>
  );
}

function Transcript({ run }: { run: Run }): ReactNode {
  const t = useResultStrings();
  const terms = useTerms();
  function remark({ kind, said }: Run["transcript"][number]): string {
    if (kind === "staff") return labelOf(t.staff, said);
    if (kind === "clear") return t.cleared;
    const minutes = Number.parseInt(said, 10) * MINUTES[said.slice(-1) as keyof typeof MINUTES];
    return t.later(formatWait(minutes * 60_000));
  }
  return run.transcript.map((exchange, index) => (
    <Fragment key={index}>
      {exchange.kind === "say" ? (
        <p className="scenario-said wrap">
          <span className="visually-hidden">{terms.customer}: </span>
          {exchange.said}
        </p>
      ) : (
        <p className="scenario-remark muted small">{remark(exchange)}</p>
      )}
      {(exchange.kind === "say" || exchange.reply) && (
        <div className="scenario-reply wrap">
          <span className="visually-hidden">{terms.agent}: </span>
          <Markdown text={exchange.reply || t.silent} />
        </div>
      )}
      <Missed unmet={exchange.unmet} />
    </Fragment>
  ));
}

function Missed({ unmet }: { unmet: Unmet[] }): ReactNode {
  const sentence = useUnmetInWords();
  return unmet.map((one, index) => (
    <div key={index} className="scenario-unmet wrap">
      <CircleX aria-hidden />
      <div>
        {sentence(one)}
        {one.check === "require" && (!one.subject || one.actual.length > 0) && (
          <Details lines={[...one.expected, ...one.actual]} />
        )}
      </div>
    </div>
  ));
}

function Calls({ calls }: { calls: Run["calls"] }): ReactNode {
  const t = useResultStrings();
  const names = useRuleNames();
  if (calls.length === 0) return null;
  return (
    <details className="details small">
      <summary>{t.calls}</summary>
      <ul className="scenario-calls">
        {calls.map(({ tool, args, status, staff }, index) => (
          <li key={index}>
            <strong>{names.tool(tool)}</strong>{" "}
            <Badge tone={status === "made" ? "good" : "neutral"}>
              {status === "made" && staff ? t.approved : t.statuses[status]}
            </Badge>
            {Object.keys(args ?? {}).length > 0 && <Fields value={args} />}
          </li>
        ))}
      </ul>
    </details>
  );
}
