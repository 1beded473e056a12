import type { ComponentType, ReactNode } from "react";
import { Link } from "wouter";
import { useApi } from "../../api/index.js";
import type { Assist } from "../../assist/use-assist.js";
import { Highlights } from "../../conversation/highlights.js";
import { customerLink } from "../../conversation/links.js";
import { useTerms } from "../../conversation/terms.js";
import { useTopicLabels } from "../../conversation/topics.js";
import { formatCost, formatTime } from "../../format.js";
import { Loaded } from "../../kit/index.js";
import { ConversationRequests } from "../requests/requests.js";
import { Marks } from "./marks.js";
import { useInboxStrings } from "./strings.js";
import type { Brief, Summary } from "./types.js";

export interface SectionProps {
  row: Summary;
  brief: Brief;
  assist: Assist;
}

/** What stands beside the open conversation, from top to bottom. */
const SECTIONS: Record<string, ComponentType<SectionProps>> = {
  marks: Marks,
  requests: ConversationRequests,
  summary: InTheirWords,
  modelSummary: ({ assist }) => assist.summary,
  facts: Facts,
  memory: Remembered,
  background: ({ assist }) => assist.background,
  customer: CustomerLink,
};

export function Details(props: SectionProps): ReactNode {
  return Object.entries(SECTIONS).map(([name, Section]) => <Section key={name} {...props} />);
}

function InTheirWords({ brief }: SectionProps): ReactNode {
  return (
    <div className="summary">
      <Highlights highlights={brief.highlights} />
    </div>
  );
}

function Facts({ row, brief }: SectionProps): ReactNode {
  const t = useInboxStrings();
  const terms = useTerms();
  const { topic } = useTopicLabels();
  const facts: [string, string | false | null][] = [
    [t.channel, row.channel ?? t.web],
    [t.email, row.address ?? brief.email],
    [t.started, formatTime(row.startedAt)],
    [terms.intent, brief.intent && topic(`intent:${brief.intent}`)],
    [terms.emotion, brief.emotion && terms.emotions[brief.emotion]],
    [t.cost, brief.cost > 0 && formatCost(brief.cost)],
  ];
  return (
    <dl className="facts small">
      {facts.flatMap(([label, value]) =>
        value ? [<dt key={label}>{label}</dt>, <dd key={`${label} value`}>{value}</dd>] : [],
      )}
    </dl>
  );
}

function Remembered({ row }: SectionProps): ReactNode {
  const t = useInboxStrings();
  const memory = useApi("GET /api/v1/customers/{customer}/memory", {
    params: { customer: row.customer },
    query: { limit: 12 },
  });
  return (
    <div className="stack tight">
      <h3>{t.memory}</h3>
      <Loaded query={memory}>
        {({ facts }) =>
          facts.length === 0 ? (
            <p className="muted">{t.noMemory}</p>
          ) : (
            facts.map(({ id, text }) => (
              <p key={id} className="remembered small wrap">
                {text}
              </p>
            ))
          )
        }
      </Loaded>
    </div>
  );
}

function CustomerLink({ row }: SectionProps): ReactNode {
  const t = useInboxStrings();
  return (
    <Link className="link" href={customerLink(row.customer)}>
      {t.openCustomer}
    </Link>
  );
}
