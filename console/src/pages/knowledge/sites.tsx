import "./sites.css";
import { Globe, List, RefreshCw, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { api, type Result, useAction, useApi } from "../../api/index.js";
import { formatAgo, formatNumber, formatTime } from "../../format.js";
import {
  Button,
  Card,
  Dialog,
  DialogButton,
  Empty,
  FormDialog,
  Loaded,
  Notice,
  Problem,
} from "../../kit/index.js";
import { AddSiteForm } from "./add-site-form.js";
import { SitePages } from "./site-pages.js";
import { useSiteStrings } from "./site-strings.js";

type Site = Result<"GET /api/v1/knowledge/sites">["sites"][number];

const POLL_MS = 2000;

export function Sites(): ReactNode {
  const t = useSiteStrings();
  const query = useApi("GET /api/v1/knowledge/sites", {}, { everyMs: POLL_MS });
  return (
    <>
      <Card title={t.addTitle} hint={t.addHint}>
        <AddSiteForm hasMarks />
      </Card>
      <Loaded query={query}>
        {({ sites }) =>
          sites.length === 0 ? (
            <Empty icon={Globe} title={t.none} hint={t.noneHint} />
          ) : (
            sites.map((site) => <SiteCard key={site.id} {...site} />)
          )
        }
      </Loaded>
    </>
  );
}

export function SiteCard(site: Site): ReactNode {
  const { id, url, crawling, pages, outcomes, limit, failure } = site;
  const t = useSiteStrings();
  const refresh = useAction();
  // Nothing is lost with a page whose text is read at another address.
  const { read: _, waiting: __, duplicate = 0, moved = 0, ...others } = outcomes;
  const leftOut = Object.values(others).reduce((sum, count) => sum + count, 0);
  const counts = [
    t.inUse(formatNumber(pages)),
    duplicate + moved > 0 && t.repeated(formatNumber(duplicate + moved)),
    leftOut > 0 && t.leftOut(formatNumber(leftOut)),
  ];
  const params = { id };
  return (
    <Card
      title={url}
      hint={counts.filter(Boolean).join(" · ")}
      actions={
        <>
          <DialogButton icon={List} label={t.pages}>
            {(close) => (
              <Dialog wide title={url} onClose={close}>
                <SitePages id={id} isLive={crawling} />
              </Dialog>
            )}
          </DialogButton>
          <Button
            icon={RefreshCw}
            disabled={crawling || refresh.busy}
            onClick={() =>
              refresh.run(() => api("POST /api/v1/knowledge/sites/{id}/refresh", { params }))
            }
          >
            {t.refresh}
          </Button>
          <DialogButton icon={Trash2} label={t.remove}>
            {(close) => (
              <FormDialog
                title={t.removeTitle(url)}
                submit={t.remove}
                danger
                onClose={close}
                onSubmit={() => api("DELETE /api/v1/knowledge/sites/{id}", { params })}
              >
                <p>{t.removeHint}</p>
              </FormDialog>
            )}
          </DialogButton>
        </>
      }
    >
      <Progress {...site} />
      <Problem error={refresh.error ?? failure} />
      {limit && <Notice tone={limit === "depth" ? "info" : "warning"}>{t.limits[limit]}</Notice>}
      {outcomes.needs_javascript && (
        <Notice tone="warning">{t.needScripts(formatNumber(outcomes.needs_javascript))}</Notice>
      )}
    </Card>
  );
}

function Progress({ visited, found, changes, finishedAt, refreshAt }: Site): ReactNode {
  const t = useSiteStrings();
  if (finishedAt !== null) {
    const facts = [
      t.checked(formatAgo(finishedAt)),
      t.changes(formatNumber(changes.indexed), formatNumber(changes.removed)),
      refreshAt && t.nextCheck(formatTime(refreshAt)),
    ];
    return <p className="muted small">{facts.filter(Boolean).join(" · ")}</p>;
  }
  const words = visited === 0 ? t.starting : t.progress(formatNumber(visited), formatNumber(found));
  return (
    <div>
      <p className="small">{words}</p>
      <progress
        className="site-progress"
        aria-label={words}
        value={visited || undefined}
        max={found || 1}
      />
    </div>
  );
}
