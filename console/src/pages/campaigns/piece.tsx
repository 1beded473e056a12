import { ArrowLeft, Pencil, WandSparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { formatDay, formatNumber, formatTime } from "../../format.js";
import { labelOf } from "../../i18n.js";
import { Badge, Card, DialogButton, Notice, Page, Segmented, Stat } from "../../kit/index.js";
import { Facts } from "./brief.js";
import { useClaimStrings } from "./claim-strings.js";
import { Claims } from "./claims.js";
import { EditForm } from "./edit-form.js";
import { StatusBadge, useChannelTitle, usePlaceName } from "./marks.js";
import { ReviseForm } from "./revise-form.js";
import { useCampaignStrings } from "./strings.js";
import type { Campaign, Channel, Piece, Revision } from "./types.js";
import { Variants } from "./variants.js";

interface PieceProps {
  campaign: Campaign;
  piece: Piece;
  channel: Channel;
}

export function PiecePage({ campaign, piece, channel }: PieceProps): ReactNode {
  const t = useCampaignStrings();
  const { revise, asked } = useClaimStrings();
  const titleOf = useChannelTitle([channel]);
  const [chosen, choose] = useState<string>();
  const shown = chosen ?? String(piece.current);
  const revision = piece.revisions[Number(shown)];
  const close = (closeDialog: () => void) => () => {
    closeDialog();
    choose(undefined);
  };
  const actions = (
    <>
      <StatusBadge status={piece.status} />
      <Link className="button plain" href={`/campaigns?id=${campaign.id}`}>
        <ArrowLeft aria-hidden />
        {t.calendar}
      </Link>
      {(piece.status === "ready" || piece.status === "blocked") && (
        <DialogButton icon={WandSparkles} label={revise}>
          {(done) => <ReviseForm piece={piece} onClose={close(done)} />}
        </DialogButton>
      )}
      {piece.status !== "planned" && piece.status !== "writing" && (
        <DialogButton kind="primary" icon={Pencil} label={t.edit}>
          {(done) => (
            <EditForm
              piece={piece}
              channel={channel}
              copy={revision?.copy ?? {}}
              onClose={close(done)}
            />
          )}
        </DialogButton>
      )}
    </>
  );
  const drafts = Object.fromEntries(piece.revisions.map((_, index) => [index, t.draft(index + 1)]));
  return (
    <Page
      title={`${titleOf(piece.channel)} · ${formatDay(piece.date)}`}
      hint={piece.purpose}
      actions={actions}
    >
      {piece.notices.length > 0 && <Notice tone="warning">{piece.notices.join(" ")}</Notice>}
      {revision && (
        <div className="row">
          <Segmented label={t.revisions} options={drafts} value={shown} onChange={choose} />
          <span className="muted small">
            {labelOf(t.authors, revision.by)} {revision.instruction && asked(revision.instruction)}{" "}
            · {formatTime(revision.at)}
          </span>
        </div>
      )}
      <div className={revision ? "campaign-desk" : "stack"}>
        <Variants {...{ piece, channel, revision }} url={campaign.brief.url} />
        {revision && <Claims piece={piece} revision={revision} facts={campaign.facts} />}
        <div className="stack">
          {revision && <EditorsNotes verdict={revision.verdict} />}
          <Stages piece={piece} facts={campaign.facts} />
        </div>
      </div>
    </Page>
  );
}

function EditorsNotes({
  verdict: { score, parts, faults: all },
}: Pick<Revision, "verdict">): ReactNode {
  const t = useCampaignStrings();
  const placeOf = usePlaceName();
  // The claims have a card of their own.
  const faults = all.filter(({ rule }) => rule !== "claim" && rule !== "unread");
  return (
    <>
      <div className="stats">
        <Stat label={t.consistency} value={formatNumber(score)} />
        {Object.entries(parts).map(([name, part]) => (
          <Stat
            key={name}
            label={labelOf(t.parts, name)}
            value={part === null ? "–" : formatNumber(part)}
          />
        ))}
      </div>
      <Card title={t.editor} hint={faults.length === 0 ? t.noFaults : undefined}>
        <ul className="list">
          {faults.map((fault) => (
            <li key={JSON.stringify(fault)} className="wrap">
              <Badge tone={fault.level === "warn" ? "warning" : "danger"}>
                {t.levels[fault.level]}
              </Badge>{" "}
              <span className="muted">{placeOf(fault.slot)}</span> {fault.instruction}
            </li>
          ))}
        </ul>
      </Card>
    </>
  );
}

function Stages({ piece, facts }: { piece: Piece; facts: Campaign["facts"] }): ReactNode {
  const t = useCampaignStrings();
  const { sense = piece.guidance, model = [], plan } = piece.stages;
  const stages = Object.entries({ sense, model, plan: plan?.arc ?? [] }).filter(
    ([, lines]) => lines.length > 0,
  );
  if (stages.length === 0) return null;
  return (
    <Card title={t.stages.title}>
      {stages.map(([name, lines]) => (
        <div key={name}>
          <h3>{labelOf(t.stages, name)}</h3>
          <p className="muted wrap campaign-lines">{lines.join("\n")}</p>
        </div>
      ))}
      {plan && <Facts facts={facts.filter(({ id }) => plan.evidence.includes(id))} />}
    </Card>
  );
}
