import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "../../api/index.js";
import { Button, Field, FormDialog, IconButton, TextArea, type Values } from "../../kit/index.js";
import type { Step, Task } from "./status.js";
import { useTaskStrings } from "./strings.js";

type Draft = Pick<Step, "id" | "do" | "needs" | "tools" | "role" | "routine" | "input">;

const namesIn = (text: string): string[] => text.split(/[\s,，、]+/).filter(Boolean);

/** The server checks the plan, and its objections appear in the form. */
export function PlanEditor({ task, onClose }: { task: Task; onClose(): void }): ReactNode {
  const t = useTaskStrings();
  const [drafts, setDrafts] = useState<Draft[]>(task.steps);

  function add(): void {
    let number = drafts.length + 1;
    while (drafts.some(({ id }) => id === `step-${number}`)) number++;
    setDrafts([...drafts, { id: `step-${number}`, do: "", needs: [], tools: [] }]);
  }

  function save(value: Values): Promise<unknown> {
    const steps = drafts.map(({ id, role, routine, input }) => ({
      id,
      do: value(`${id}.do`),
      needs: namesIn(value(`${id}.needs`)),
      tools: namesIn(value(`${id}.tools`)),
      role,
      routine,
      input,
    }));
    const outOfScope = value("outOfScope").split(/\r?\n/).filter(Boolean);
    return api("PUT /api/v1/tasks/{id}/plan", {
      params: { id: task.id },
      body: { steps, outOfScope },
    });
  }

  return (
    <FormDialog wide title={t.edit} submit={t.save} onSubmit={save} onClose={onClose}>
      {drafts.map(({ id, do: work, tools, needs }) => (
        <div key={id} className="stack tight">
          <TextArea name={`${id}.do`} label={t.step(id)} defaultValue={work} rows={2} required />
          <div className="task-fields">
            <Field name={`${id}.tools`} label={t.tools} defaultValue={tools.join(", ")} />
            <Field name={`${id}.needs`} label={t.needs} defaultValue={needs.join(", ")} />
            <IconButton
              icon={Trash2}
              label={t.removeStep}
              onClick={() => setDrafts(drafts.filter((draft) => draft.id !== id))}
            />
          </div>
        </div>
      ))}
      <div className="row">
        <Button icon={Plus} onClick={add}>
          {t.addStep}
        </Button>
      </div>
      <TextArea
        name="outOfScope"
        label={t.outOfScope}
        hint={t.oneALine}
        defaultValue={task.outOfScope.join("\n")}
        rows={2}
      />
    </FormDialog>
  );
}
