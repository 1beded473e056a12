import { type ReactNode, useState } from "react";
import type { VersionEntry } from "../../../../src/versions/types.js";
import { api, useApi, usePaged } from "../../api/index.js";
import { formatTime } from "../../format.js";
import { Badge, Button, Card, Dialog, Form, Loaded, Notice, Table } from "../../kit/index.js";
import { Changes } from "./changes.js";
import { useDraft } from "./draft.js";
import { Failures } from "./failures.js";
import { useSettingNames } from "./setting-names.js";
import { useAgentStrings } from "./strings.js";

interface VersionProps {
  version: VersionEntry;
  onClose(): void;
}

export function HistoryTab(): ReactNode {
  const t = useAgentStrings();
  const { draft, canEdit } = useDraft();
  const query = usePaged("GET /api/v1/settings/versions", {}, { everyMs: 5000 });
  const [shown, setShown] = useState<VersionEntry>();
  const [toRestore, setToRestore] = useState<VersionEntry>();
  const columns = [
    { title: t.version, cell: (version: VersionEntry) => <Described {...version} /> },
    { title: t.author, cell: ({ author }: VersionEntry) => author ?? t.onTheServer, minor: true },
    { title: t.time, cell: ({ at }: VersionEntry) => formatTime(at), minor: true },
  ];
  return (
    <Card>
      <Loaded query={query}>
        {({ versions }) => (
          <Table
            label={t.versions}
            rows={versions}
            rowKey={({ number }) => String(number)}
            paging={query.paging}
            columns={columns}
            actions={(version) => (
              <div className="version-actions">
                {canEdit && version.number < draft.liveVersion && (
                  <Button kind="quiet" onClick={() => setToRestore(version)}>
                    {t.rollBack}
                  </Button>
                )}
                <Button onClick={() => setShown(version)}>{t.changes}</Button>
              </div>
            )}
          />
        )}
      </Loaded>
      {shown && <VersionDialog version={shown} onClose={() => setShown(undefined)} />}
      {toRestore && <RestoreDialog version={toRestore} onClose={() => setToRestore(undefined)} />}
    </Card>
  );
}

function Described({ number, origin, restores, note, overridden }: VersionEntry): ReactNode {
  const t = useAgentStrings();
  const { liveVersion } = useDraft().draft;
  return (
    <>
      <div className="row">
        <strong>{t.numbered(number)}</strong>
        {number === liveVersion && <Badge tone="good">{t.live}</Badge>}
        {overridden.length > 0 && <Badge tone="warning">{t.checksFailed}</Badge>}
      </div>
      <p className="muted small wrap">
        {restores ? t.restored(restores) : t.origins[origin]}
        {note && ` · ${note}`}
      </p>
    </>
  );
}

function VersionDialog({ version, onClose }: VersionProps): ReactNode {
  const t = useAgentStrings();
  const { number, author, at, overridden } = version;
  const query = useApi("GET /api/v1/settings/versions/{number}/diff", {
    params: { number: String(number) },
  });
  return (
    <Dialog title={t.numbered(number)} wide onClose={onClose}>
      <p className="muted">{`${author ?? t.onTheServer} · ${formatTime(at)}`}</p>
      {overridden.length > 0 && <Failures title={t.overridden} failures={overridden} />}
      <Loaded query={query}>{(diff) => <Changes diff={diff} />}</Loaded>
    </Dialog>
  );
}

function RestoreDialog({ version, onClose }: VersionProps): ReactNode {
  const t = useAgentStrings();
  const names = useSettingNames();
  const params = { number: String(version.number) };
  const query = useApi("GET /api/v1/settings/versions/{number}/restore", { params });
  async function restore(liveVersion: number): Promise<void> {
    await api("POST /api/v1/settings/versions/{number}/restore", { params, body: { liveVersion } });
    onClose();
  }
  return (
    <Dialog title={t.rollBackTo(version.number)} wide onClose={onClose}>
      <Loaded query={query}>
        {({ liveVersion, kept, ...diff }) => (
          <Form submit={t.rollBack} onCancel={onClose} onSubmit={() => restore(liveVersion)}>
            <p className="muted">{t.rollBackHint}</p>
            <Changes diff={diff} />
            {kept.length > 0 && <Notice>{t.kept(kept.map(names.setting))}</Notice>}
          </Form>
        )}
      </Loaded>
    </Dialog>
  );
}
