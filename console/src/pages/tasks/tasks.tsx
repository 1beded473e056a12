import "./tasks.css";
import { Plus, Telescope, Workflow } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api, useApi, usePaged } from "../../api/index.js";
import { formatAgo, formatCost } from "../../format.js";
import {
  Card,
  Checkbox,
  DialogButton,
  Empty,
  Field,
  FormDialog,
  Loaded,
  Page,
  Select,
  Table,
  TextArea,
  useParam,
  type Values,
} from "../../kit/index.js";
import { TaskBadge, taskLink } from "./status.js";
import { useTaskStrings } from "./strings.js";
import { TaskPage } from "./task.js";

interface Starting {
  onStarted(id: string): void;
  onClose(): void;
}

export function TasksPage(): ReactNode {
  const [id, open] = useParam("id");
  return id ? <TaskPage key={id} id={id} /> : <TaskList open={open} />;
}

function TaskList({ open }: { open(id: string): void }): ReactNode {
  const t = useTaskStrings();
  const query = usePaged("GET /api/v1/tasks", {}, { everyMs: 5000 });
  const actions = (
    <>
      <DialogButton label={t.research} icon={Telescope}>
        {(close) => <NewResearch onStarted={open} onClose={close} />}
      </DialogButton>
      <DialogButton label={t.newTask} icon={Plus} kind="primary">
        {(close) => <NewTask onStarted={open} onClose={close} />}
      </DialogButton>
    </>
  );
  return (
    <Page title={t.title} hint={t.hint} actions={actions}>
      <Card>
        <Loaded query={query}>
          {({ tasks }) => (
            <Table
              label={t.title}
              rows={tasks}
              rowKey={({ id }) => id}
              paging={query.paging}
              empty={<Empty icon={Workflow} title={t.emptyTitle} hint={t.emptyHint} />}
              columns={[
                {
                  title: t.goal,
                  cell: ({ id, goal }) => (
                    <Link className="link task-clamp" href={taskLink(id)}>
                      {goal}
                    </Link>
                  ),
                },
                { title: t.status, cell: (task) => <TaskBadge {...task} /> },
                { title: t.cost, minor: true, cell: ({ spent }) => formatCost(spent.cost) },
                { title: t.started, minor: true, cell: ({ createdAt }) => formatAgo(createdAt) },
              ]}
            />
          )}
        </Loaded>
      </Card>
    </Page>
  );
}

function NewTask({ onStarted, onClose }: Starting): ReactNode {
  const t = useTaskStrings();
  const { teams = [], plans = [] } = useApi("GET /api/v1/task-plans", {}).data ?? {};
  const options = Object.fromEntries([
    ["{}", t.byModel],
    ...teams.map((team) => [JSON.stringify({ team }), t.team(team)]),
    ...plans.map(({ name }) => [JSON.stringify({ savedPlan: name }), t.saved(name)]),
  ]);
  async function start(value: Values): Promise<void> {
    const body = {
      goal: value("goal"),
      review: value("review") !== "",
      ...JSON.parse(value("plan")),
    };
    onStarted((await api("POST /api/v1/tasks", { body })).id);
  }
  return (
    <FormDialog title={t.newTask} submit={t.start} onSubmit={start} onClose={onClose}>
      <TextArea name="goal" label={t.goal} required />
      <Select name="plan" label={t.how} options={options} />
      <Checkbox name="review" label={t.reviewFirst} defaultChecked />
    </FormDialog>
  );
}

function NewResearch({ onStarted, onClose }: Starting): ReactNode {
  const t = useTaskStrings();
  async function start(value: Values): Promise<void> {
    const body = {
      product: value("product"),
      question: value("question").trim() || undefined,
      ours: value("ours").trim() || undefined,
      urls: value("urls").split(/\s+/).filter(Boolean),
    };
    onStarted((await api("POST /api/v1/research", { body })).id);
  }
  return (
    <FormDialog title={t.research} submit={t.start} onSubmit={start} onClose={onClose}>
      <Field name="product" label={t.product} hint={t.productHint} required />
      <TextArea name="question" label={t.question} hint={t.questionHint} />
      <Field name="ours" label={t.ours} hint={t.oursHint} />
      <TextArea name="urls" label={t.urls} hint={t.urlsHint} />
    </FormDialog>
  );
}
