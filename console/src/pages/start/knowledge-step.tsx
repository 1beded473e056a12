import type { ReactNode } from "react";
import { api, RequestError, useApi } from "../../api/index.js";
import { Card, Field, Form, type Values } from "../../kit/index.js";
import { Uploads } from "../knowledge/documents.js";
import { useSiteStrings } from "../knowledge/site-strings.js";
import { SiteCard } from "../knowledge/sites.js";
import { POLL_MS } from "./readiness.js";
import { Onward, type StepProps } from "./step.js";
import { useStartStrings } from "./strings.js";

export function KnowledgeStep({ onDone }: StepProps): ReactNode {
  const t = useStartStrings();
  const siteWords = useSiteStrings();
  const sites = useApi("GET /api/v1/knowledge/sites", {}, { everyMs: POLL_MS }).data?.sites ?? [];
  const documents = useApi("GET /api/v1/knowledge", {}).data?.documents ?? 0;
  const hasSome = documents > 0 || sites.some(({ crawling, pages }) => crawling || pages > 0);

  async function crawl(value: Values): Promise<void> {
    const typed = value("url").trim();
    const url = typed.includes("://") ? typed : `https://${typed}`;
    await api("POST /api/v1/knowledge/sites", { body: { url } }).catch((error) => {
      const isPrivate = error instanceof RequestError && error.code === "private_address";
      throw isPrivate ? new Error(t.knowledge.isPrivate(new URL(url).host)) : error;
    });
  }
  return (
    <>
      <Card title={t.knowledge.title} hint={t.knowledge.hint}>
        <Form key={sites.length} submit={siteWords.add} onSubmit={crawl}>
          <Field
            label={siteWords.address}
            name="url"
            inputMode="url"
            placeholder="https://help.example.com/"
            required
          />
        </Form>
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
