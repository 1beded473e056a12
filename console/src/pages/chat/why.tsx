import { Fragment, type ReactNode } from "react";
import { type Result, useApi } from "../../api/index.js";
import { useTerms } from "../../conversation/terms.js";
import { formatCost, formatDuration, formatNumber, formatPercent } from "../../format.js";
import { labelOf } from "../../i18n.js";
import { Badge, Details, Loaded, type Tone } from "../../kit/index.js";
import { useDecisionWords } from "./decisions.js";
import { useChatStrings } from "./strings.js";

type Turn = Result<"GET /api/v1/conversations/{id}/turns/{turn}">;
type Step = Turn["trace"][number];

const EVIDENCE_SHOWN = 2;

export const OUTCOME_TONES: Record<Turn["outcome"], Tone> = {
  answered: "good",
  asked: "info",
  abstained: "warning",
  handoff: "warning",
  crisis: "danger",
  blocked: "danger",
  silent: "neutral",
};

export function Why({ conversation, turn }: { conversation: string; turn: string }): ReactNode {
  const query = useApi("GET /api/v1/conversations/{id}/turns/{turn}", {
    params: { id: conversation, turn },
  });
  return <Loaded query={query}>{(found) => <Reasons turn={found} />}</Loaded>;
}

export function Reasons({ turn }: { turn: Turn }): ReactNode {
  const t = useChatStrings();
  return (
    <>
      <Totals turn={turn} />
      {turn.trace.length === 0 && <p className="muted">{t.noTrace}</p>}
      <ol className="steps">
        {turn.trace.map((step, index) => (
          <StepItem key={index} {...step} />
        ))}
      </ol>
    </>
  );
}

function Totals({
  turn: { outcome, handoff, source, intent, emotion, trace, settingsVersion },
}: {
  turn: Turn;
}): ReactNode {
  const t = useChatStrings();
  const terms = useTerms();
  const sum = (of: (step: Step) => number | undefined): number =>
    trace.reduce((total, step) => total + (of(step) ?? 0), 0);
  const input = sum(({ usage }) => usage?.inputTokens);
  const output = sum(({ usage }) => usage?.outputTokens);
  const cost = sum(({ usage }) => usage?.cost);
  const facts = {
    [terms.intent]: intent ? labelOf(terms.intents, intent) : "–",
    [terms.emotion]: terms.emotions[emotion],
    [t.tokens]: input + output > 0 ? t.inAndOut(formatNumber(input), formatNumber(output)) : "0",
    ...(cost > 0 && { [t.cost]: formatCost(cost) }),
    [t.time]: formatDuration(sum(({ ms }) => ms)),
    ...(settingsVersion !== null && { [t.settingsVersion]: String(settingsVersion) }),
  };
  return (
    <>
      <div className="row">
        <Badge tone={OUTCOME_TONES[outcome]}>{terms.outcomes[outcome]}</Badge>
        {handoff && <Badge tone="warning">{terms.reasons[handoff.reason]}</Badge>}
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

function StepItem(step: Step): ReactNode {
  const t = useChatStrings();
  const wordsFor = useDecisionWords();
  const { stage, decision, decided, ms } = step;
  const lines = [...new Set(linesOf(step))].map((line) => (
    <p key={line} className="evidence muted">
      {decided?.code === "reading" ? t.searchedAs(line) : line}
    </p>
  ));
  return (
    <li className="small wrap">
      <div className="row spread">
        <strong>{labelOf(t.stages, stage)}</strong>
        {ms >= 0.5 && <span className="muted">{formatDuration(ms)}</span>}
      </div>
      <p>{decided ? wordsFor(decided) : decision}</p>
      {lines.slice(0, EVIDENCE_SHOWN)}
      {lines.length > EVIDENCE_SHOWN && (
        <details>
          <summary className="muted">{t.more(lines.length - EVIDENCE_SHOWN)}</summary>
          {lines.slice(EVIDENCE_SHOWN)}
        </details>
      )}
      <Details lines={faultsOf(step)} />
    </li>
  );
}

/** A step that an earlier version stored has only its English. */
function linesOf({ decided, evidence, quotes = [] }: Step): string[] {
  if (!decided) return evidence;
  if (decided.code !== "search") return quotes;
  return decided.passages.map(
    ({ score, title, excerpt }) => `${formatPercent(score)} · ${title} · ${excerpt}`,
  );
}

/** What a rule, a check or a service said, which only the server's own words hold. */
function faultsOf({ decided, evidence }: Step): string[] {
  if (decided?.code === "tool") return evidence.slice(1);
  if (decided?.code === "policy") return evidence.slice(0, 1);
  return decided && ["checks", "safe_text"].includes(decided.code) ? evidence : [];
}
