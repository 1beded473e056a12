import { ArrowLeft, Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { formatDay, formatNumber, formatTime } from "../../format.js";
import { labelOf } from "../../i18n.js";
import { Badge, Card, DialogButton, Notice, Page, Segmented, Stat } from "../../kit/index.js";
import { Facts } from "./brief.js";
import { EditForm } from "./edit-form.js";
import { Look } from "./look.js";
import { StatusBadge, useChannelTitle } from "./marks.js";
import { useCampaignStrings } from "./strings.js";
import type { Campaign, Channel, Fault, Piece, Revision } from "./types.js";

interface PieceProps {
  campaign: Campaign;
  piece: Piece;
  channel: Channel;
}

export function PiecePage({ campaign, piece, channel }: PieceProps): ReactNode {
  const t = useCampaignStrings();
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
            {labelOf(t.authors, revision.by)} · {formatTime(revision.at)}
          </span>
        </div>
      )}
      <div className="campaign-columns">
        {piece.variants.map(({ id, part, attributes }) => (
          <Card
            key={id}
            title={`${t.variant} ${part.toUpperCase()}`}
            hint={Object.values(attributes)
              .map((value) => labelOf(t.words, value))
              .join(" · ")}
          >
            {revision && <Look {...{ piece, channel, revision, part }} url={campaign.brief.url} />}
            <code className="muted small wrap">{id}</code>
          </Card>
        ))}
      </div>
      {revision && <EditorsNotes verdict={revision.verdict} />}
      <Stages piece={piece} facts={campaign.facts} />
    </Page>
  );
}

function EditorsNotes({ verdict: { score, parts, faults } }: Pick<Revision, "verdict">): ReactNode {
  const t = useCampaignStrings();
  const placeOf = ({ slot }: Fault): string =>
    slot
      ? `${slot.part === "shared" ? "" : slot.part.toUpperCase()} ${labelOf(t.words, slot.field)}`
      : "";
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
              <span className="muted">{placeOf(fault)}</span> {fault.instruction}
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
