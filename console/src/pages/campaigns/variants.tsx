import type { ReactNode } from "react";
import { labelOf } from "../../i18n.js";
import { Card } from "../../kit/index.js";
import { Look } from "./look.js";
import { StatusBadge, usePieceTitle } from "./marks.js";
import { useCampaignStrings } from "./strings.js";
import type { Campaign, Channel, Piece, Revision } from "./types.js";

interface VariantsProps {
  piece: Piece;
  channel: Channel;
  revision: Revision | undefined;
  url: string;
}

/** A draft's variants side by side. An earlier draft lacks those that were added since. */
export function Variants({ piece, channel, revision, url }: VariantsProps): ReactNode {
  const t = useCampaignStrings();
  const shown = piece.variants.filter(
    ({ part }, index) => index === 0 || !revision || revision.copy[part],
  );
  return (
    <div className="campaign-columns">
      {shown.map(({ id, part, attributes }) => (
        <Card
          key={id}
          title={`${t.variant} ${part.toUpperCase()}`}
          hint={Object.values(attributes)
            .map((value) => labelOf(t.words, value))
            .join(" · ")}
        >
          {revision && <Look {...{ piece, channel, revision, part, url }} />}
          <code className="muted small wrap">{id}</code>
        </Card>
      ))}
    </div>
  );
}

/** Every piece's words on one page, for the person who is to approve them. */
export function AllWords({
  campaign,
  channels,
}: {
  campaign: Campaign;
  channels: Channel[];
}): ReactNode {
  const titleOf = usePieceTitle(channels);
  return campaign.pieces.map((piece) => {
    const channel = channels.find(({ name }) => name === piece.channel);
    const revision = piece.revisions[piece.current];
    if (!channel || !revision) return null;
    return (
      <section key={piece.id} className="stack">
        <div className="row">
          <h2>{titleOf(piece)}</h2>
          <StatusBadge status={piece.status} />
        </div>
        <Variants {...{ piece, channel, revision }} url={campaign.brief.url} />
      </section>
    );
  });
}
