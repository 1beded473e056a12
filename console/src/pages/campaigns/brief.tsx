import { Fragment, type ReactNode } from "react";
import { labelOf } from "../../i18n.js";
import { Badge, Card } from "../../kit/index.js";
import { useCampaignStrings } from "./strings.js";
import type { Campaign } from "./types.js";

type Brief = Campaign["brief"];

function worded(wording: Brief["offer"] = ""): string {
  return typeof wording === "string" ? wording : Object.values(wording).join(" / ");
}

export function shownBrief(brief: Brief): Record<string, string> {
  return {
    product: worded(brief.product),
    audience: worded(brief.audience),
    value: worded(brief.value),
    offer: worded(brief.offer),
    launch: brief.launch,
    url: brief.url,
    tone: brief.tone ?? "",
    forbidden: brief.forbidden
      .map((each) => (typeof each === "string" ? each : each.term))
      .join(", "),
    keywords: brief.keywords.join(", "),
  };
}

export function BriefView({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useCampaignStrings();
  const keywords = Object.values(campaign.keywords).flat().join(", ");
  const given = Object.entries({ ...shownBrief(campaign.brief), keywords }).filter(
    ([, text]) => text,
  );
  return (
    <>
      <Card>
        <dl className="campaign-brief">
          {given.map(([key, text]) => (
            <Fragment key={key}>
              <dt className="muted">{labelOf(t.keys, key)}</dt>
              <dd className="wrap">{text}</dd>
            </Fragment>
          ))}
        </dl>
      </Card>
      <Card title={t.evidence} hint={campaign.notices.join(" ")}>
        <Facts facts={campaign.facts} />
      </Card>
    </>
  );
}

export function Facts({ facts }: Pick<Campaign, "facts">): ReactNode {
  const t = useCampaignStrings();
  return (
    <ul className="list">
      {facts.map(({ id, kind, language, source, about, text }) => (
        <li key={id} className="wrap">
          <Badge>{t.kinds[kind]}</Badge>{" "}
          {kind === "document" && about === "other" && <Badge tone="warning">{t.aboutOther}</Badge>}{" "}
          <span lang={language}>{text}</span>{" "}
          {(kind === "document" || kind === "web") && <span className="muted small">{source}</span>}
        </li>
      ))}
    </ul>
  );
}
