import "./campaigns.css";
import { Megaphone, Plus, Quote } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useApi } from "../../api/index.js";
import { formatDay } from "../../format.js";
import { Card, DialogButton, Empty, Loaded, Page, Table, useParam } from "../../kit/index.js";
import { BriefForm } from "./brief-form.js";
import { CampaignPage } from "./campaign.js";
import { useClaimStrings } from "./claim-strings.js";
import { StatusBadge } from "./marks.js";
import { useCampaignStrings } from "./strings.js";
import type { Channel } from "./types.js";
import { VoiceDialog } from "./voice.js";

export function CampaignsPage(): ReactNode {
  const [id] = useParam("id");
  return (
    <Loaded query={useApi("GET /api/v1/channels", {})}>
      {({ channels }) =>
        id ? (
          <CampaignPage key={id} id={id} channels={channels} />
        ) : (
          <CampaignList channels={channels} />
        )
      }
    </Loaded>
  );
}

function CampaignList({ channels }: { channels: Channel[] }): ReactNode {
  const t = useCampaignStrings();
  const query = useApi("GET /api/v1/campaigns", {}, { everyMs: 10_000 });
  const { voice } = useClaimStrings();
  const create = (
    <>
      <DialogButton icon={Quote} label={voice}>
        {(close) => <VoiceDialog onClose={close} />}
      </DialogButton>
      <DialogButton kind="primary" icon={Plus} label={t.create}>
        {(close) => <BriefForm channels={channels} onClose={close} />}
      </DialogButton>
    </>
  );
  return (
    <Page title={t.title} hint={t.hint} actions={create}>
      <Card>
        <Loaded query={query}>
          {({ campaigns }) => (
            <Table
              label={t.title}
              rows={campaigns}
              rowKey={({ id }) => id}
              empty={<Empty icon={Megaphone} title={t.emptyTitle} hint={t.emptyHint} />}
              columns={[
                {
                  title: t.campaign,
                  cell: ({ id }) => (
                    <Link className="link" href={`/campaigns?id=${id}`}>
                      {id}
                    </Link>
                  ),
                },
                { title: t.keys.launch, minor: true, cell: ({ brief }) => formatDay(brief.launch) },
                {
                  title: t.pieces,
                  cell: ({ pieces }) =>
                    t.readyOf(
                      pieces.filter(({ status }) => status === "ready").length,
                      pieces.length,
                    ),
                },
                { title: t.status, cell: ({ status }) => <StatusBadge status={status} /> },
              ]}
            />
          )}
        </Loaded>
      </Card>
    </Page>
  );
}
