import type { ReactNode } from "react";
import { useApi } from "../../api/index.js";
import { Card } from "../../kit/index.js";
import { AddSiteForm } from "../knowledge/add-site-form.js";
import { Uploads } from "../knowledge/documents.js";
import { SiteCard } from "../knowledge/sites.js";
import { POLL_MS } from "./readiness.js";
import { Onward, type StepProps } from "./step.js";
import { useStartStrings } from "./strings.js";

export function KnowledgeStep({ onDone }: StepProps): ReactNode {
  const t = useStartStrings();
  const sites = useApi("GET /api/v1/knowledge/sites", {}, { everyMs: POLL_MS }).data?.sites ?? [];
  const documents = useApi("GET /api/v1/knowledge", {}).data?.documents ?? 0;
  const hasSome = documents > 0 || sites.some(({ crawling, pages }) => crawling || pages > 0);
  return (
    <>
      <Card title={t.knowledge.title} hint={t.knowledge.hint}>
        <AddSiteForm />
      </Card>
      {sites.map((site) => (
        <SiteCard key={site.id} {...site} />
      ))}
      <h2>{t.knowledge.files}</h2>
      <Uploads />
      <Onward isReady={hasSome} onDone={onDone}>
        {hasSome ? t.next : t.knowledge.without}
      </Onward>
    </>
  );
}
