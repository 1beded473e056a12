import "./replay.css";
import { MessageCircle, Play, Square } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { api, type Result, useAction, useApi } from "../../../api/index.js";
import { formatAgo, formatCost, formatNumber } from "../../../format.js";
import { Button, Card, Loaded, Notice, Problem, Select } from "../../../kit/index.js";
import { useSession } from "../../../shell/session.js";
import { useDraft } from "../draft.js";
import { Results } from "./results.js";
import { useReplayStrings } from "./strings.js";
import { Findings } from "./summary.js";
import { type Replay, useReplay } from "./use-replay.js";

const SIZES = [20, 50, 200];

export function ReplayTab(): ReactNode {
  const t = useReplayStrings();
  const chat = (
    <Link className="button plain" href="/chat?settings=draft">
      <MessageCircle aria-hidden />
      {t.chat}
    </Link>
  );
  return (
    <Loaded query={useReplay()}>
      {({ replay }) => (
        <div className="stack">
          <Card title={t.title} hint={t.hint} actions={chat}>
            {replay?.state === "running" ? (
              <Running {...replay} />
            ) : (
              <Start again={replay !== null} />
            )}
          </Card>
          {replay?.outdated && <Notice tone="warning">{t.outdated}</Notice>}
          {replay && replay.state !== "running" && (
            <div className="row spread">
              <p role="status">
                <Findings replay={replay} />
              </p>
              <span className="muted small">{t.ran(replay.author, formatAgo(replay.at))}</span>
            </div>
          )}
          {replay && <Results key={replay.id} replay={replay} />}
        </div>
      )}
    </Loaded>
  );
}

function Start({ again }: { again: boolean }): ReactNode {
  const t = useReplayStrings();
  const { unpublished, problem } = useDraft().draft;
  const isAdmin = useSession().role === "admin";
  const [conversations, setConversations] = useState(50);
  const action = useAction();
  const estimate = useApi(
    "GET /api/v1/replay/estimate",
    unpublished ? { query: { conversations } } : null,
  );
  if (!unpublished) return <p className="muted">{t.noDraft}</p>;
  if (estimate.data?.conversations === 0) return <p className="muted">{t.noConversations}</p>;
  return (
    <>
      <div className="row">
        <Select
          bare
          label={t.howMany}
          options={Object.fromEntries(SIZES.map((size) => [size, t.latest(size)]))}
          value={conversations}
          onChange={(event) => setConversations(Number(event.target.value))}
        />
        <Button
          kind="primary"
          icon={Play}
          disabled={!isAdmin || !estimate.data || problem !== null || action.busy}
          onClick={() => action.run(() => api("POST /api/v1/replay", { body: { conversations } }))}
        >
          {again ? t.again : t.start}
        </Button>
        <p className="replay-cost muted" role="status">
          {estimate.data && <Cost {...estimate.data} />} {!isAdmin && t.adminsOnly}
        </p>
      </div>
      <Problem error={action.error ?? estimate.error} />
    </>
  );
}

function Cost(estimate: Result<"GET /api/v1/replay/estimate">): ReactNode {
  const t = useReplayStrings();
  const { conversations, messages, modelCalls, tokens, cost } = estimate;
  const spending = [
    t.spending(formatNumber(modelCalls), formatNumber(tokens)),
    ...(cost === null ? [] : [t.price(formatCost(cost))]),
    t.limits,
  ];
  return [t.size(conversations, messages), ...(modelCalls > 0 ? spending : [t.free])].join(" ");
}

function Running({ done, total }: Replay): ReactNode {
  const t = useReplayStrings();
  const isAdmin = useSession().role === "admin";
  const action = useAction();
  return (
    <>
      <div className="row">
        <span>{t.progress(done, total)}</span>
        <progress className="grow" aria-label={t.title} value={done} max={total} />
        {isAdmin && (
          <Button icon={Square} onClick={() => action.run(() => api("POST /api/v1/replay/stop"))}>
            {t.stop}
          </Button>
        )}
      </div>
      <Problem error={action.error} />
    </>
  );
}
