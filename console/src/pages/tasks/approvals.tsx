import { ShieldCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { api, type Result, useAction, useApi } from "../../api/index.js";
import { Photo } from "../../conversation/files.js";
import { useTopicLabels } from "../../conversation/topics.js";
import { formatAgo } from "../../format.js";
import {
  Badge,
  Button,
  Card,
  Dialog,
  DialogButton,
  Field,
  Fields,
  Form,
  Problem,
  Steady,
} from "../../kit/index.js";
import { useCustomerName } from "../inbox/row.js";
import { FileView } from "./file-view.js";
import { taskLink } from "./status.js";
import { useTaskStrings } from "./strings.js";

type Call = Result<"GET /api/v1/approvals">["approvals"][number];

/** Of one run, or of all tasks and conversations. */
function useWaitingCalls(run?: string): Call[] {
  const { data } = useApi("GET /api/v1/approvals", { query: { run } }, { everyMs: 5000 });
  return data ? [...data.unknown, ...data.approvals] : [];
}

/** For the inbox. It is there only while something waits. */
export function ApprovalsButton(): ReactNode {
  const t = useTaskStrings();
  const calls = useWaitingCalls();
  if (calls.length === 0) return null;
  return (
    <DialogButton kind="primary" icon={ShieldCheck} label={`${t.approvals} (${calls.length})`}>
      {(close) => (
        <Dialog wide title={t.approvals} onClose={close}>
          <p className="muted small">{t.approvalsHint}</p>
          <Steady rows={calls.map(({ id }) => id)}>
            {calls.map((call) => (
              <WaitingCall key={call.id} call={call} linked={call.run.startsWith("task_")} />
            ))}
          </Steady>
        </Dialog>
      )}
    </DialogButton>
  );
}

/** For the navigation. */
export function ApprovalsBadge(): ReactNode {
  const t = useTaskStrings();
  const { length } = useWaitingCalls().filter(({ run }) => run.startsWith("task_"));
  if (length === 0) return null;
  return (
    <Badge tone="warning">
      {length}
      <span className="visually-hidden">{t.approvals}</span>
    </Badge>
  );
}

export function WaitingCalls({ run }: { run: string }): ReactNode {
  const t = useTaskStrings();
  const calls = useWaitingCalls(run);
  if (calls.length === 0) return null;
  return (
    <Card title={t.approvals} hint={t.approvalsHint}>
      <Steady rows={calls.map(({ id }) => id)}>
        {calls.map((call) => (
          <WaitingCall key={call.id} call={call} />
        ))}
      </Steady>
    </Card>
  );
}

function Basis({ rule, read, total, photos = [] }: NonNullable<Call["basis"]>): ReactNode {
  const t = useTaskStrings();
  return (
    <>
      {photos.length > 0 && (
        <div className="files">
          {photos.map((id, index) => (
            <Photo key={id} id={id} name={t.customersPhoto(index + 1)} />
          ))}
        </div>
      )}
      <p className="wrap small">
        {t.rule} <code>{rule}</code>
      </p>
      {Object.entries(total).map(([name, sum]) => (
        <p key={name} className="wrap small">
          {t.runningTotal} <code>{name}</code> <strong>{String(sum)}</strong>
        </p>
      ))}
      {Object.keys(read).length > 0 && (
        <>
          <p className="muted small">{t.asRead}</p>
          <Fields value={read} />
        </>
      )}
    </>
  );
}

/** Until the file is there, or where it cannot be shown, the call's own arguments are. */
function FileToWrite({ call }: { call: Call }): ReactNode {
  const t = useTaskStrings();
  const { data } = useApi("GET /api/v1/approvals/{id}/file", { params: { id: call.id } });
  if (!data?.file) return <Fields value={call.args} />;
  const { replaces, ...file } = data.file;
  return (
    <>
      <div className="row">
        <code className="wrap">{file.path}</code>
        <Badge tone={replaces ? "warning" : "neutral"}>
          {replaces ? t.replacesFile : t.newFile}
        </Badge>
      </div>
      <FileView {...file} />
    </>
  );
}

/** The summary ends with the customer's id. A visitor's is random, and gives way to their name. */
function useSummary({ summary, for: names }: Call): string | undefined {
  const nameOf = useCustomerName();
  if (!summary || !names) return summary;
  const { customer } = names;
  const name = nameOf(names);
  const at = summary.lastIndexOf(customer);
  if (at < 0 || name === customer) return summary;
  const shown = customer.startsWith("visitor:") ? name : `${name}, ${customer}`;
  return summary.slice(0, at) + shown + summary.slice(at + customer.length);
}

function WaitingCall({ call, linked }: { call: Call; linked?: boolean }): ReactNode {
  const t = useTaskStrings();
  const labels = useTopicLabels();
  const summary = useSummary(call);
  const { run, busy, error } = useAction();
  const params = { id: call.id };
  const isUnknown = call.status === "unknown";
  const [isRefusing, setRefusing] = useState(false);
  const decide = (body: { approve: boolean; note?: string | undefined }) =>
    api("POST /api/v1/approvals/{id}", { params, body });
  return (
    <div className="stack tight">
      <div className="row">
        <strong className="wrap" title={call.action}>
          {labels.action(call.action)}
        </strong>
        {isUnknown && <Badge tone="danger">{t.unknown}</Badge>}
        <span className="muted small grow">{formatAgo(call.createdAt)}</span>
        {linked && (
          <Link className="link" href={taskLink(call.run)}>
            {t.openTask}
          </Link>
        )}
      </div>
      {summary && <p className="wrap">{summary}</p>}
      {call.action === "write_file" ? <FileToWrite call={call} /> : <Fields value={call.args} />}
      {call.basis && <Basis {...call.basis} />}
      {isUnknown && <p className="muted small">{t.unknownHint}</p>}
      <Problem error={error} />
      {isRefusing && (
        <Form
          danger
          submit={t.refuseCall}
          onCancel={() => setRefusing(false)}
          onSubmit={(value) => decide({ approve: false, note: value("note").trim() || undefined })}
        >
          <Field name="note" label={t.reason} hint={t.reasonHint} maxLength={1000} autoFocus />
        </Form>
      )}
      {!isRefusing && (
        <div className="row end">
          {isUnknown ? (
            (["abandon", "retry", "happened"] as const).map((outcome) => (
              <Button
                key={outcome}
                disabled={busy}
                onClick={() =>
                  run(() => api("POST /api/v1/effects/{id}", { params, body: { outcome } }))
                }
              >
                {t.settlements[outcome]}
              </Button>
            ))
          ) : (
            <>
              <Button disabled={busy} onClick={() => setRefusing(true)}>
                {t.refuse}
              </Button>
              <Button
                kind="primary"
                disabled={busy}
                onClick={() => run(() => decide({ approve: true }))}
              >
                {t.approve}
              </Button>
            </>
          )}
        </div>
      )}
    </div>
  );
}
