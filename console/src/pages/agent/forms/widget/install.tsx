import type { ReactNode } from "react";
import { useApi } from "../../../../api/index.js";
import { Code, Notice } from "../../../../kit/index.js";
import { Lines, listOf, type Path, textOf, useProblem, useSettings } from "../form/index.js";
import { originOf } from "./origin.js";
import { useWidgetStrings } from "./strings.js";

export const ORIGINS: Path = ["rapport.yaml", "server", "origins"];

const THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]"];

export function AllowedSites(): ReactNode {
  const t = useWidgetStrings();
  const { get, set } = useSettings();
  const sites = listOf(get(ORIGINS)).map(textOf);
  return (
    <Lines
      label={t.sites}
      hint={sites.length > 0 ? t.sitesHint : t.noSites}
      placeholder="https://www.example.com"
      error={useProblem(ORIGINS) && t.badSite}
      lines={sites}
      tidy={originOf}
      onChange={(origins) => set(ORIGINS, origins.length > 0 ? origins : undefined)}
    />
  );
}

export function Snippet({ agent }: { agent: string }): ReactNode {
  const t = useWidgetStrings();
  const url = useApi("GET /api/v1/status", {}).data?.url;
  if (!url) return null;
  const page = `${url}/talk/${encodeURIComponent(agent)}`;
  return (
    <>
      {THIS_MACHINE.includes(new URL(url).hostname) && <Notice>{t.onlyHere}</Notice>}
      <div className="field">
        <span className="field-name">{t.snippet}</span>
        <Code text={`<script src="${url}/widget.js" data-agent="${agent}" async></script>`} />
        <p className="muted small">{t.snippetHint}</p>
      </div>
      <div className="field">
        <span className="field-name">{t.page}</span>
        <a className="wrap" href={page} target="_blank" rel="noreferrer">
          {page}
        </a>
        <p className="muted small">{t.pageHint}</p>
      </div>
    </>
  );
}
