import { Fragment, type ReactNode } from "react";
import { type Result, useApi } from "../../api/index.js";
import { useTerms } from "../../conversation/terms.js";
import { formatCost, formatDuration, formatNumber } from "../../format.js";
import { labelOf } from "../../i18n.js";
import { Badge, Loaded, type Tone } from "../../kit/index.js";
import { useChatStrings } from "./strings.js";

type Turn = Result<"GET /api/v1/conversations/{id}/turns/{turn}">;
type Step = Turn["trace"][number];

const EVIDENCE_SHOWN = 2;

const TONES: Record<Turn["outcome"], Tone> = {
  answered: "good",
  asked: "info",
  abstained: "warning",
  handoff: "warning",
  crisis: "danger",
  blocked: "danger",
  silent: "neutral",
};

export function Why({ conversation, turn }: { conversation: string; turn: string }): ReactNode {
  const t = useChatStrings();
  const query = useApi("GET /api/v1/conversations/{id}/turns/{turn}", {
    params: { id: conversation, turn },
  });
  return (
    <Loaded query={query}>
      {(found) => (
        <>
          <Totals turn={found} />
          {found.trace.length === 0 && <p className="muted">{t.noTrace}</p>}
          <ol className="steps">
            {found.trace.map((step, index) => (
              <StepItem key={index} {...step} />
            ))}
          </ol>
        </>
      )}
    </Loaded>
  );
}

function Totals({ turn: { outcome, source, intent, emotion, trace } }: { turn: Turn }): ReactNode {
  const t = useChatStrings();
  const terms = useTerms();
  const sum = (of: (step: Step) => number | undefined): number =>
    trace.reduce((total, step) => total + (of(step) ?? 0), 0);
  const input = sum(({ usage }) => usage?.inputTokens);
  const output = sum(({ usage }) => usage?.outputTokens);
  const cost = sum(({ usage }) => usage?.cost);
  const facts = {
    [terms.intent]: intent ?? "–",
    [terms.emotion]: terms.emotions[emotion],
    [t.tokens]: input + output > 0 ? t.inAndOut(formatNumber(input), formatNumber(output)) : "0",
    ...(cost > 0 && { [t.cost]: formatCost(cost) }),
    [t.time]: formatDuration(sum(({ ms }) => ms)),
  };
  return (
    <>
      <div className="row">
        <Badge tone={TONES[outcome]}>{terms.outcomes[outcome]}</Badge>
        <Badge>{t.sources[source]}</Badge>
      </div>
      <dl className="facts small">
        {Object.entries(facts).map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}

function StepItem({ stage, decision, evidence, ms }: Step): ReactNode {
  const t = useChatStrings();
  const lines = [...new Set(evidence)].map((line) => (
    <p key={line} className="evidence muted">
      {line}
    </p>
  ));
  return (
    <li className="small wrap">
      <div className="row spread">
        <strong>{labelOf(t.stages, stage)}</strong>
        {ms >= 0.5 && <span className="muted">{formatDuration(ms)}</span>}
      </div>
      <p>{decision}</p>
      {lines.slice(0, EVIDENCE_SHOWN)}
      {lines.length > EVIDENCE_SHOWN && (
        <details>
          <summary className="muted">{t.more(lines.length - EVIDENCE_SHOWN)}</summary>
          {lines.slice(EVIDENCE_SHOWN)}
        </details>
      )}
    </li>
  );
}
