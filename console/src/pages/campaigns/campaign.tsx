import { Download, Repeat } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api, send, useAction, useApi } from "../../api/index.js";
import { formatDay, formatNumber } from "../../format.js";
import {
  Button,
  Card,
  Details,
  DialogButton,
  Loaded,
  Notice,
  Page,
  Problem,
  Tabs,
  useParam,
} from "../../kit/index.js";
import { BriefView } from "./brief.js";
import { BriefForm } from "./brief-form.js";
import { StatusBadge, useChannelTitle, usePieceTitle } from "./marks.js";
import { PiecePage } from "./piece.js";
import { Results } from "./results.js";
import { useCampaignStrings } from "./strings.js";
import type { Campaign, Channel } from "./types.js";
import { lastChangeOf, type Seen, useSeen } from "./unseen.js";
import { AllWords } from "./variants.js";
import { WriteAgain } from "./write-again.js";

interface Shown {
  campaign: Campaign;
  channels: Channel[];
}

export function CampaignPage({ id, channels }: { id: string; channels: Channel[] }): ReactNode {
  const query = useApi("GET /api/v1/campaigns/{id}", { params: { id } }, { everyMs: 3000 });
  return (
    <Loaded query={query}>
      {(campaign) => <WholeOrPiece key={id} campaign={campaign} channels={channels} />}
    </Loaded>
  );
}

function WholeOrPiece({ campaign, channels }: Shown): ReactNode {
  const [open] = useParam("piece");
  const piece = campaign.pieces.find((each) => each.id === open);
  const seen = useSeen(campaign, piece?.id);
  const channel = channels.find(({ name }) => name === piece?.channel);
  if (piece && channel) return <PiecePage key={piece.id} {...{ campaign, piece, channel }} />;
  return <Whole campaign={campaign} channels={channels} seen={seen} />;
}

async function download(id: string): Promise<void> {
  const response = await send("POST /api/v1/campaigns/{id}/export", { params: { id } });
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: `${id}.zip` }).click();
  URL.revokeObjectURL(href);
}

function Whole({ campaign, channels, seen }: Shown & { seen: Seen }): ReactNode {
  const t = useCampaignStrings();
  const titleOf = usePieceTitle(channels);
  const action = useAction();
  const { id, status, brief, failure, pieces } = campaign;
  const params = { id };
  const control = (work: () => unknown) => ({
    disabled: action.busy,
    onClick: () => action.run(work),
  });
  const decide = (approve: boolean) =>
    control(() =>
      api("POST /api/v1/campaigns/{id}/decision", { params, body: { approve, revisions: seen } }),
    );
  const isTroubled = pieces.some(
    (piece) => piece.status === "blocked" || piece.status === "failed",
  );
  const unseen = pieces.filter((piece) => lastChangeOf(piece, seen[piece.id]));
  const retry = <WriteAgain campaign={campaign} channels={channels} />;
  const actions = (
    <>
      <StatusBadge status={status} />
      <DialogButton icon={Repeat} label={t.again}>
        {(close) => <BriefForm channels={channels} from={brief} onClose={close} />}
      </DialogButton>
      {status === "written" && (
        <Button kind="primary" icon={Download} {...control(() => download(id))}>
          {t.download}
        </Button>
      )}
    </>
  );
  const answers = (
    <div className="row">
      <Button {...decide(false)}>{t.refuse}</Button>
      <Button kind="primary" {...decide(true)}>
        {t.approve}
      </Button>
    </div>
  );
  return (
    <Page title={id} actions={actions}>
      <Problem error={action.error} />
      {failure && (
        <Notice tone="danger" action={retry}>
          {failure}
        </Notice>
      )}
      {(status === "awaiting_plan" || status === "awaiting_export") && (
        <Notice action={answers}>{t.waits[status]}</Notice>
      )}
      {status === "awaiting_export" && unseen.length > 0 && (
        <Notice tone="warning">
          {t.unseen}
          {unseen.map((piece) => (
            <div key={piece.id}>
              <Link href={`/campaigns?id=${id}&piece=${piece.id}`}>{titleOf(piece)}</Link>
            </div>
          ))}
        </Notice>
      )}
      {isTroubled && (
        <Notice tone={status === "failed" ? "danger" : "warning"} action={retry}>
          {status === "failed" ? t.allFailed : t.leftOut}
          <Details
            lines={pieces.flatMap((piece) => (piece.status === "failed" ? piece.notices : []))}
          />
        </Notice>
      )}
      <Tabs
        label={t.campaign}
        tabs={[
          {
            id: "calendar",
            label: t.calendar,
            content: (
              <>
                <Calendar campaign={campaign} channels={channels} />
                {status === "awaiting_export" && (
                  <AllWords campaign={campaign} channels={channels} />
                )}
              </>
            ),
          },
          { id: "brief", label: t.brief, content: <BriefView campaign={campaign} /> },
          {
            id: "results",
            label: t.results,
            content: <Results campaign={campaign} channels={channels} />,
          },
        ]}
      />
    </Page>
  );
}

function Calendar({ campaign: { id, brief, pieces }, channels }: Shown): ReactNode {
  const t = useCampaignStrings();
  const titleOf = useChannelTitle(channels);
  const days = [...new Set(pieces.map(({ date }) => date))];
  if (days.length === 0) return null;
  return (
    <Card>
      <ol className="campaign-days">
        {days.map((day) => (
          <li key={day}>
            <time dateTime={day}>
              <strong>{formatDay(day)}</strong>
              {day === brief.launch && <span className="muted small">{t.keys.launch}</span>}
            </time>
            <div className="campaign-entries">
              {pieces
                .filter(({ date }) => date === day)
                .map((piece) => {
                  const score = piece.revisions[piece.current]?.verdict.score;
                  return (
                    <Link key={piece.id} href={`/campaigns?id=${id}&piece=${piece.id}`}>
                      <span className="row spread">
                        <strong>{titleOf(piece.channel)}</strong>
                        <StatusBadge status={piece.status} />
                      </span>
                      <span className="muted small">
                        {t.languages[piece.language]} ·{" "}
                        {score === undefined
                          ? piece.purpose
                          : `${t.consistency} ${formatNumber(score)}`}
                      </span>
                    </Link>
                  );
                })}
            </div>
          </li>
        ))}
      </ol>
    </Card>
  );
}
