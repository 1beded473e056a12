import { Pause, Pencil, Play } from "lucide-react";
import type { ReactNode } from "react";
import { api, useAction } from "../../api/index.js";
import { Button, DialogButton, Field, FormDialog, Problem } from "../../kit/index.js";
import { PlanEditor } from "./plan-editor.js";
import type { Task } from "./status.js";
import { useTaskStrings } from "./strings.js";

export function Controls({ task: { id, status, limits } }: { task: Task }): ReactNode {
  const t = useTaskStrings();
  const { run, busy, error } = useAction();
  const params = { id };
  const resumeLabels: Partial<Record<Task["status"], string>> = {
    review: t.runPlan,
    paused: t.resume,
    failed: t.resume,
    partial: t.more,
  };
  const doubled = Object.fromEntries(
    Object.entries(limits).map(([name, limit = 0]) => [name, limit * 2]),
  );
  const body = status === "partial" ? { limits: doubled } : {};
  const isActive = status === "running" || status === "waiting";
  return (
    <>
      <Problem error={error} />
      {(isActive || status === "paused" || status === "review") && (
        <DialogButton label={t.cancel} kind="quiet">
          {(close) => (
            <FormDialog
              danger
              title={t.cancel}
              submit={t.cancel}
              onClose={close}
              onSubmit={() => api("POST /api/v1/tasks/{id}/cancel", { params })}
            >
              <p>{t.cancelHint}</p>
            </FormDialog>
          )}
        </DialogButton>
      )}
      {isActive && (
        <Button
          icon={Pause}
          disabled={busy}
          onClick={() => run(() => api("POST /api/v1/tasks/{id}/pause", { params }))}
        >
          {t.pause}
        </Button>
      )}
      {resumeLabels[status] && (
        <Button
          kind="primary"
          icon={Play}
          disabled={busy}
          onClick={() => run(() => api("POST /api/v1/tasks/{id}/resume", { params, body }))}
        >
          {resumeLabels[status]}
        </Button>
      )}
    </>
  );
}

export function PlanControls({ task }: { task: Task }): ReactNode {
  const t = useTaskStrings();
  if (task.steps.length === 0) return null;
  return (
    <>
      {task.status === "review" && (
        <DialogButton label={t.edit} icon={Pencil}>
          {(close) => <PlanEditor task={task} onClose={close} />}
        </DialogButton>
      )}
      <DialogButton label={t.savePlan} kind="quiet">
        {(close) => (
          <FormDialog
            title={t.savePlan}
            submit={t.save}
            onClose={close}
            onSubmit={(value) =>
              api("POST /api/v1/task-plans", { body: { task: task.id, name: value("name") } })
            }
          >
            <Field name="name" label={t.name} required />
          </FormDialog>
        )}
      </DialogButton>
    </>
  );
}
