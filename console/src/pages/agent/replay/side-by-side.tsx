import type { ReactNode } from "react";
import { sourceLabel } from "../../../../../widget/src/shared/transcript.js";
import type { Result } from "../../../api/index.js";
import { useTerms } from "../../../conversation/terms.js";
import { useTopicLabels } from "../../../conversation/topics.js";
import { Badge, Fields, Markdown, type Tone } from "../../../kit/index.js";
import { OUTCOME_TONES } from "../../chat/why.js";
import { useReplayStrings } from "./strings.js";

type Turn = Result<"GET /api/v1/replay/results">["results"][number]["turns"][number];
type Answer = Turn["live"];

const STATUS_TONES: Record<Answer["actions"][number]["status"], Tone> = {
  done: "good",
  waiting: "warning",
  declined: "neutral",
  refused: "danger",
  failed: "danger",
};

export function SideBySide({
  turn,
  followsChange,
}: {
  turn: Turn;
  followsChange: boolean;
}): ReactNode {
  const t = useReplayStrings();
  const terms = useTerms();
  const { before, said, live, draft, differs } = turn;
  return (
    <div className="replay-turn stack tight">
      {followsChange && <p className="muted small">{t.afterChange}</p>}
      <dl className="replay-lead wrap">
        {before && (
          <>
            <dt>{t.agentSaid}</dt>
            <dd className="muted">{before}</dd>
          </>
        )}
        <dt>{terms.customer}</dt>
        <dd>{said || "–"}</dd>
      </dl>
      <div className="replay-sides">
        <Side title={t.live} answer={live} differs={differs} />
        <Side title={t.draft} answer={draft} differs={differs} />
      </div>
      {differs.length > 0 && (
        <p className="muted small">{t.differs(differs.map((aspect) => t.aspects[aspect]))}</p>
      )}
    </div>
  );
}

type SideProps = { title: string; answer: Answer } & Pick<Turn, "differs">;

function Side({ title, answer, differs }: SideProps): ReactNode {
  const t = useReplayStrings();
  const terms = useTerms();
  const labels = useTopicLabels();
  const { reply, notice, outcome, handoff, actions, sources } = answer;
  return (
    <div className="replay-side stack tight wrap">
      <div className="row">
        <h3>{title}</h3>
        {differs.includes("outcome") && (
          <Badge tone={OUTCOME_TONES[outcome]}>{terms.outcomes[outcome]}</Badge>
        )}
        {handoff && <Badge tone="warning">{terms.reasons[handoff]}</Badge>}
      </div>
      {actions.map(({ tool, status, args }, index) => (
        <div key={index} className="stack tight">
          <div className="row">
            <Badge tone={STATUS_TONES[status]}>{t.statuses[status]}</Badge>
            <strong className="small">{labels.action(tool)}</strong>
          </div>
          {args !== undefined && <Fields value={args} />}
        </div>
      ))}
      {notice && differs.includes("wording") && <p className="muted small">{notice}</p>}
      {reply ? <Markdown text={reply} /> : <p className="muted">{t.silent}</p>}
      {sources.length > 0 && <p className="muted small">{sources.map(sourceLabel).join(" · ")}</p>}
    </div>
  );
}
