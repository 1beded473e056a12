import { Copy, FlaskConical, Pencil, Play, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, useApi } from "../../../api/index.js";
import { formatAgo } from "../../../format.js";
import {
  Button,
  Card,
  DialogButton,
  Empty,
  FormDialog,
  IconButton,
  Loaded,
  Problem,
  Segmented,
  Select,
} from "../../../kit/index.js";
import { useSession } from "../../../shell/session.js";
import { EditScenario, NewScenario } from "./edit-dialogs.js";
import { NotRun, Tally } from "./result.js";
import { Progress, useBatch, useStart } from "./running.js";
import { ScenarioRow } from "./scenario-row.js";
import { useScenarioStrings } from "./strings.js";
import type { Listed, Listing, Which } from "./types.js";

const REPEATS = [1, 3, 5, 10];

export function ScenariosTab(): ReactNode {
  const t = useScenarioStrings();
  const query = useApi("GET /api/v1/scenarios", {});
  const add = (
    <DialogButton label={t.add} icon={Plus}>
      {(close) => <NewScenario onClose={close} />}
    </DialogButton>
  );
  return (
    <Card title={t.title} hint={t.hint} actions={add}>
      <Loaded query={query}>
        {(listing) => (
          <>
            <Problem error={listing.problem} title={t.filesBroken} />
            {listing.scenarios.length > 0 ? (
              <ScenarioList listing={listing} />
            ) : (
              <Empty icon={FlaskConical} title={t.empty} hint={t.emptyHint} />
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}

function ScenarioList({ listing }: { listing: Listing }): ReactNode {
  const t = useScenarioStrings();
  const [settings, setSettings] = useState<Which>("draft");
  const [repeat, setRepeat] = useState(1);
  const { start, feedback } = useStart();
  // One scenario that was run alone does not wipe the results of the others.
  const [latest, whole] = [useBatch(settings, "any"), useBatch(settings, "all")];
  const isRunning = latest?.state === "running";

  function about({ scenario: { customer, drift, steps }, saved }: Listed): string {
    const kind = customer ? t.simulated : (drift && t.longTalk) || t.stepCount(steps.length);
    const origin = saved ? t.changedBy(saved.updatedBy, formatAgo(saved.updatedAt)) : t.inFile;
    return `${kind} · ${origin}`;
  }

  function row(listed: Listed): ReactNode {
    const { id, scenario } = listed;
    const isOwn = (played: { id: string; name: string }): boolean =>
      played.id === id && played.name === scenario.name;
    const batch = latest?.only === id ? latest : whole;
    return (
      <ScenarioRow
        key={id}
        name={scenario.name}
        about={about(listed)}
        played={batch?.results.find(isOwn)}
        repeat={batch?.repeat ?? 1}
        actions={
          <>
            <IconButton
              icon={Play}
              label={t.runOne(scenario.name)}
              disabled={isRunning}
              onClick={() => start({ settings, repeat, only: id })}
            />
            <Changes listed={listed} />
          </>
        }
      />
    );
  }

  return (
    <>
      <div className="row">
        <Segmented label={t.runOn} options={t.settings} value={settings} onChange={setSettings} />
        <Select
          bare
          label={t.repeats}
          options={Object.fromEntries(REPEATS.map((count) => [count, t.times(count)]))}
          value={repeat}
          onChange={(event) => setRepeat(Number(event.target.value))}
        />
        <Button
          kind="primary"
          icon={Play}
          disabled={isRunning}
          onClick={() => start({ settings, repeat })}
        >
          {t.runAll}
        </Button>
      </div>
      {feedback}
      {isRunning && <Progress batch={latest} />}
      <Problem error={latest?.error} />
      {whole && <Tally batch={whole} />}
      {whole && <NotRun batch={whole} />}
      {latest?.state === "stopped" && <p className="muted small">{t.stopped}</p>}
      {whole && !whole.isCurrent && <p className="muted small">{t.outdated}</p>}
      <ul className="scenarios">{listing.scenarios.map(row)}</ul>
    </>
  );
}

function Changes({ listed }: { listed: Listed }): ReactNode {
  const t = useScenarioStrings();
  const { role } = useSession();
  const { id, scenario, saved } = listed;
  return (
    <>
      {!scenario.drift && (
        <DialogButton label={t.copy(scenario.name)} icon={Copy} iconOnly>
          {(close) => <NewScenario from={scenario} onClose={close} />}
        </DialogButton>
      )}
      {saved && role === "admin" && (
        <>
          <DialogButton label={t.edit(scenario.name)} icon={Pencil} iconOnly>
            {(close) => <EditScenario id={id} scenario={scenario} saved={saved} onClose={close} />}
          </DialogButton>
          <DialogButton label={t.remove(scenario.name)} icon={Trash2} iconOnly>
            {(close) => (
              <DeleteScenario
                id={id}
                name={scenario.name}
                version={saved.version}
                onClose={close}
              />
            )}
          </DialogButton>
        </>
      )}
    </>
  );
}

function DeleteScenario(props: {
  id: string;
  name: string;
  version: number;
  onClose(): void;
}): ReactNode {
  const t = useScenarioStrings();
  const [version] = useState(props.version);
  const input = { params: { id: props.id }, query: { version } };
  return (
    <FormDialog
      danger
      title={t.deleteTitle}
      submit={t.delete}
      onClose={props.onClose}
      onSubmit={() => api("DELETE /api/v1/scenarios/{id}", input)}
    >
      <p className="wrap">{props.name}</p>
    </FormDialog>
  );
}
