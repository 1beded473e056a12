import { CircleCheck, PencilLine, ThumbsUp } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Link } from "wouter";
import { sourceLabel } from "../../../../widget/src/shared/transcript.js";
import { api, refresh, useAction, usePaged } from "../../api/index.js";
import { conversationLink } from "../../conversation/links.js";
import { formatAgo } from "../../format.js";
import {
  Badge,
  Button,
  Card,
  DialogButton,
  Empty,
  Loaded,
  Markdown,
  Pager,
  Problem,
  Steady,
} from "../../kit/index.js";
import { writeNew } from "./editor/editing.js";
import { SourceButton } from "./source.js";
import { useKnowledgeStrings } from "./strings.js";
import { WordingsDialog } from "./wordings.js";

const FEW = { query: { limit: 10 } };
const POLL_MS = 4000;

export function Fixes(): ReactNode {
  return (
    <>
      <Unanswered />
      <VotedDown />
    </>
  );
}

function Unanswered(): ReactNode {
  const t = useKnowledgeStrings();
  const query = usePaged("GET /api/v1/fixes/unanswered", FEW);
  return (
    <Card title={t.unanswered} hint={t.unansweredHint}>
      <Loaded query={query}>
        {({ groups }) =>
          groups.length === 0 ? (
            <Empty icon={CircleCheck} title={t.noUnanswered} />
          ) : (
            <Steady rows={groups.map(({ id }) => id)}>
              <ul className="list">
                {groups.map((group) => (
                  <Fix
                    key={group.id}
                    {...group}
                    group={group.id}
                    badge={<Badge tone="warning">{t.times(group.count)}</Badge>}
                  >
                    {group.wordings
                      .filter((wording) => wording !== group.question)
                      .map((wording) => (
                        <p key={wording} className="muted small">
                          {wording}
                        </p>
                      ))}
                  </Fix>
                ))}
              </ul>
            </Steady>
          )
        }
      </Loaded>
      <Pending count={query.data?.pending} list="GET /api/v1/fixes/unanswered" />
      <Pager paging={query.paging} />
    </Card>
  );
}

function VotedDown(): ReactNode {
  const t = useKnowledgeStrings();
  const query = usePaged("GET /api/v1/fixes/voted-down", FEW);
  return (
    <Card title={t.votedDown} hint={t.votedDownHint}>
      <Loaded query={query}>
        {({ replies }) =>
          replies.length === 0 ? (
            <Empty icon={ThumbsUp} title={t.noVotedDown} />
          ) : (
            <Steady rows={replies.map(({ turn }) => turn)}>
              <ul className="list">
                {replies.map(({ turn, reply, sources, ...rest }) => (
                  <Fix key={turn} {...rest} turns={[turn]}>
                    <div className="passage">
                      <Markdown text={reply} />
                    </div>
                    {sources.map((source) => (
                      <SourceButton key={source.document + source.heading} source={source}>
                        {sourceLabel(source)}
                      </SourceButton>
                    ))}
                  </Fix>
                ))}
              </ul>
            </Steady>
          )
        }
      </Loaded>
      <Pending count={query.data?.pending} list="GET /api/v1/fixes/voted-down" />
      <Pager paging={query.paging} />
    </Card>
  );
}

interface PendingProps {
  count: number | undefined;
  list: "GET /api/v1/fixes/unanswered" | "GET /api/v1/fixes/voted-down";
}

/** Reads the list again and again while a job is still at work on it. */
function Pending({ count = 0, list }: PendingProps): ReactNode {
  const t = useKnowledgeStrings();
  const isAtWork = count > 0;
  useEffect(() => {
    if (!isAtWork) return;
    const timer = setInterval(() => refresh(list), POLL_MS);
    return () => clearInterval(timer);
  }, [isAtWork, list]);
  return isAtWork && <p className="muted small">{t.pending(count)}</p>;
}

interface FixProps {
  /** Left out for a reply that was voted down. */
  group?: string;
  count?: number;
  question: string;
  scope: string | null;
  turns: string[];
  conversation: string;
  at: number;
  badge?: ReactNode;
  children: ReactNode;
}

function Fix(props: FixProps): ReactNode {
  const { group, count = 1, question, scope, turns, conversation, at, badge, children } = props;
  const t = useKnowledgeStrings();
  const action = useAction();
  const drafting = useAction();

  /** A group's questions clear one by one, so that none is lost which the answer does not cover. */
  async function draft(): Promise<void> {
    const drafted = await api("POST /api/v1/fixes/draft", { body: { turns } });
    const entry = { title: drafted.question, text: drafted.answer, scope: scope ?? "" };
    writeNew({ kind: "pin", ...entry }, { drafted, fixes: group ? [] : turns });
  }

  return (
    <li className="stack tight wrap">
      <strong>{question}</strong>
      {children}
      <div className="row spread">
        <p className="row muted small">
          {badge}
          {scope && <Badge tone="info">{scope}</Badge>}
          {formatAgo(at)}
          <Link className="link" href={conversationLink(conversation)}>
            {t.conversation}
          </Link>
        </p>
        <div className="row">
          {group && count > 1 && (
            <DialogButton label={t.wordings}>
              {(close) => <WordingsDialog group={group} onClose={close} />}
            </DialogButton>
          )}
          <Button
            kind="quiet"
            onClick={() =>
              action.run(() => api("POST /api/v1/fixes/dismiss", { body: { turns, group } }))
            }
          >
            {count > 1 ? t.dismissAll(count) : t.dismiss}
          </Button>
          <Button
            icon={PencilLine}
            aria-haspopup="dialog"
            onClick={() => drafting.busy || drafting.run(draft)}
          >
            {drafting.busy ? t.drafting : t.writeAnswer}
          </Button>
        </div>
      </div>
      <Problem error={action.error ?? drafting.error} />
    </li>
  );
}
