import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { api, useApi } from "../../api/index.js";
import { formatCost, formatDuration, formatNumber, formatPercent } from "../../format.js";
import { Card, Field, Form, Loaded, Notice, Page, Problem, Stat } from "../../kit/index.js";
import { Activity } from "./activity.js";
import { WaitingCalls } from "./approvals.js";
import { Controls, PlanControls } from "./controls.js";
import { Illustrated } from "./file-view.js";
import { picturesOf, TaskFiles } from "./files.js";
import { PlanGraph } from "./graph.js";
import { type Task, TaskBadge } from "./status.js";
import { useTaskStrings } from "./strings.js";

const REFRESH_MS = 1500;

export function TaskPage({ id }: { id: string }): ReactNode {
  const query = useApi("GET /api/v1/tasks/{id}", { params: { id } }, { everyMs: REFRESH_MS });
  return <Loaded query={query}>{(task) => <TaskView task={task} />}</Loaded>;
}

function TaskView({ task }: { task: Task }): ReactNode {
  const t = useTaskStrings();
  const [chosen, choose] = useState<string>();
  const scope = task.outOfScope.length > 0 && `${t.outOfScope}: ${task.outOfScope.join("; ")}`;
  const atWork = task.queued ? t.inQueue : t.planning;
  const whyNoPlan = task.status === "running" ? atWork : t.noPlan;
  return (
    <Page title={t.title} actions={<Controls task={task} />}>
      <div className="row">
        <TaskBadge {...task} refused={task.steps.some(({ status }) => status === "refused")} />
        <strong className="grow wrap">{task.goal}</strong>
        <Link className="link" href="/tasks">
          {t.all}
        </Link>
      </div>
      <Problem tone={task.status === "failed" ? "danger" : "warning"} error={task.error} />
      <Refusals task={task} />
      <Questions task={task} />
      <WaitingCalls run={task.id} />
      <Figures task={task} />
      <Card title={t.how} hint={t.planHint} actions={<PlanControls task={task} />}>
        {task.steps.length === 0 && <p className="muted">{whyNoPlan}</p>}
        <PlanGraph steps={task.steps} chosen={chosen} onChoose={choose} />
        {scope && <p className="muted small">{scope}</p>}
      </Card>
      {!chosen && <Outcome task={task} />}
      <Activity task={task} step={task.steps.find(({ id }) => id === chosen)} />
    </Page>
  );
}

function Questions({ task }: { task: Task }): ReactNode {
  const t = useTaskStrings();
  const open = task.questions.filter(({ answer }) => answer === undefined);
  if (open.length === 0 || task.status === "cancelled") return null;
  return (
    <Card title={t.questions}>
      <Form
        submit={t.answer}
        onSubmit={(value) => {
          const answers = Object.fromEntries(open.map(({ id }) => [id, value(id)]));
          return api("POST /api/v1/tasks/{id}/answers", {
            params: { id: task.id },
            body: { answers },
          });
        }}
      >
        {open.map(({ id, question }) => (
          <Field key={id} name={id} label={question} required />
        ))}
      </Form>
    </Card>
  );
}

function Figures({ task: { spent, score } }: { task: Task }): ReactNode {
  const t = useTaskStrings();
  return (
    <div className="stats">
      <Stat label={t.calls} value={formatNumber(spent.steps)} />
      <Stat label={t.tokens} value={formatNumber(spent.tokens)} />
      <Stat label={t.cost} value={formatCost(spent.cost)} />
      <Stat label={t.time} value={formatDuration(spent.ms)} />
      {score && <Stat label={t.process} value={formatPercent(score.process)} />}
      {typeof score?.outcome === "number" && (
        <Stat label={t.outcome} value={formatPercent(score.outcome)} />
      )}
    </div>
  );
}

function Refusals({ task }: { task: Task }): ReactNode {
  const t = useTaskStrings();
  const refused = task.steps.filter(({ status }) => status === "refused");
  if (refused.length === 0) return null;
  const steps = refused.map((step) => step.do).join(" · ");
  return <Notice tone="warning">{`${t.refusedSteps} ${steps}`}</Notice>;
}

function Outcome({ task }: { task: Task }): ReactNode {
  const t = useTaskStrings();
  const { result, unsupported } = task;
  return (
    <>
      <TaskFiles task={task} />
      {result && (
        <Card title={t.result}>
          {unsupported.length > 0 && (
            <Notice tone="warning">{`${t.unsupported} ${unsupported.join(", ")}`}</Notice>
          )}
          <Illustrated text={result} pictures={picturesOf(task)} />
        </Card>
      )}
    </>
  );
}
