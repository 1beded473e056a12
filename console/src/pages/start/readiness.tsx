import type { ReactNode } from "react";
import { useApi } from "../../api/index.js";
import { formatNumber } from "../../format.js";
import { Details, Notice } from "../../kit/index.js";
import { useStartStrings } from "./strings.js";

export const POLL_MS = 2000;

/** Whatever is still under way that would make an answer worse than it will be. */
export function Readiness(): ReactNode {
  const t = useStartStrings().readiness;
  const polled = { everyMs: POLL_MS };
  const models = useApi("GET /api/v1/status", {}, polled).data?.models ?? [];
  const sites = useApi("GET /api/v1/knowledge/sites", {}, polled).data?.sites;
  const totals = useApi("GET /api/v1/knowledge", {}, polled).data;
  if (!sites || !totals) return null;

  const searching = models.filter(({ role }) => role === "embedding" || role === "rerank");
  const isAny = (wanted: string): boolean => searching.some(({ state }) => state === wanted);
  const isLoading = isAny("downloading") || isAny("loading");
  const canEmbed = searching.some(({ role, state }) => role === "embedding" && state === "ready");
  const isCrawling = sites.some(({ crawling }) => crawling);
  return (
    <>
      {isLoading && <Notice>{isAny("downloading") ? t.downloading : t.loading}</Notice>}
      {isAny("failed") && (
        <Notice tone="warning">
          {t.failed}
          <Details lines={searching.flatMap(({ problem }) => problem ?? [])} />
        </Notice>
      )}
      {isCrawling && <Notice>{t.crawling(formatNumber(totals.documents))}</Notice>}
      {!isCrawling && canEmbed && totals.embedded < totals.passages && (
        <Notice>{t.indexing}</Notice>
      )}
      {!isCrawling && totals.passages === 0 && <Notice tone="warning">{t.empty}</Notice>}
    </>
  );
}
