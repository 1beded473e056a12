import { ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { api, useAction, usePaged } from "../../api/index.js";
import { useTerms } from "../../conversation/terms.js";
import { formatTime } from "../../format.js";
import { Button, Card, Empty, Loaded, Problem, Table } from "../../kit/index.js";
import { useSettingsStrings } from "./strings.js";

export function Activity(): ReactNode {
  const t = useSettingsStrings();
  const terms = useTerms();
  const query = usePaged("GET /api/v1/audit", { query: { limit: 20 } });
  return (
    <>
      <FailedJobs />
      <Card title={t.audit} hint={t.auditHint}>
        <Loaded query={query}>
          {({ entries }) => (
            <Table
              label={t.audit}
              rows={entries}
              rowKey={({ id }) => id}
              paging={query.paging}
              empty={<Empty icon={ScrollText} title={t.noAudit} />}
              columns={[
                { title: t.when, cell: ({ at }) => formatTime(at) },
                { title: t.who, cell: ({ actor }) => actor },
                { title: t.what, cell: ({ action }) => <code>{action}</code> },
                {
                  title: terms.customer,
                  minor: true,
                  cell: ({ subject }) => <code className="muted">{subject ?? "–"}</code>,
                },
              ]}
            />
          )}
        </Loaded>
      </Card>
    </>
  );
}

function FailedJobs(): ReactNode {
  const t = useSettingsStrings();
  const { data, paging } = usePaged("GET /api/v1/jobs/failed", { query: { limit: 10 } });
  const action = useAction();
  if (!data?.jobs.length && !paging.previous) return null;
  return (
    <Card title={t.failedJobs}>
      <Problem error={action.error} />
      <Table
        label={t.failedJobs}
        rows={data?.jobs ?? []}
        rowKey={({ id }) => id}
        paging={paging}
        columns={[
          { title: t.what, cell: ({ name }) => <code>{name}</code> },
          { title: t.cause, cell: ({ error }) => error },
        ]}
        actions={({ id }) => (
          <Button
            onClick={() =>
              action.run(() => api("POST /api/v1/jobs/{id}/retry", { params: { id } }))
            }
          >
            {t.retry}
          </Button>
        )}
      />
    </Card>
  );
}
