import { Bot, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { DialogButton, Empty, Field, FormDialog, Select, useParam } from "../../../../kit/index.js";
import { useDraft } from "../../draft.js";
import { freeKey } from "./names.js";
import { useFormStrings } from "./strings.js";
import { textOf } from "./values.js";

export interface AgentFile {
  id: string;
  file: string;
}

const AGENT_FILE = /^agents\/([^/]+)\.ya?ml$/;

/** The default agent comes first. */
export function useAgentFiles(): AgentFile[] {
  const agents = Object.keys(useDraft().draft.files).flatMap((file) => {
    const id = AGENT_FILE.exec(file)?.[1];
    return id ? { id, file } : [];
  });
  return agents.toSorted((a, b) => Number(b.id === "default") - Number(a.id === "default"));
}

interface ForAgentProps {
  canAdd?: boolean;
  children(agent: AgentFile): ReactNode;
}

/** Shows a form for the agent that the address names, under a choice of agents if there are several. */
export function ForAgent({ canAdd, children }: ForAgentProps): ReactNode {
  const t = useFormStrings();
  const { valueAt, canEdit } = useDraft();
  const [chosen, choose] = useParam("agent");
  const agents = useAgentFiles();
  const agent = agents.find(({ id }) => id === chosen) ?? agents[0];
  const add = canEdit && (canAdd || !agent) && <AddAgent agents={agents} onAdded={choose} />;
  if (!agent)
    return (
      <Empty icon={Bot} title={t.noAgent}>
        {add}
      </Empty>
    );

  const names = agents.map(({ id, file }) => textOf(valueAt(file, ["name"])) || id);
  const options = agents.map(({ id }, index) => {
    const isShared = names.filter((name) => name === names[index]).length > 1;
    return [id, isShared ? `${names[index]} (${id})` : names[index]];
  });
  return (
    <>
      {(agents.length > 1 || add) && (
        <div className="row agent-choice">
          <Select
            bare
            label={t.agent}
            options={Object.fromEntries(options)}
            value={agent.id}
            onChange={({ target }) => choose(target.value)}
          />
          {add}
        </div>
      )}
      {children(agent)}
    </>
  );
}

function AddAgent(props: { agents: AgentFile[]; onAdded(id: string): void }): ReactNode {
  const t = useFormStrings();
  const { edit } = useDraft();
  async function add(name: string): Promise<void> {
    const id = freeKey(
      name,
      "agent",
      props.agents.map((agent) => agent.id),
    );
    await edit([{ file: `agents/${id}.yaml`, path: ["name"], value: name }]);
    props.onAdded(id);
  }
  return (
    <DialogButton icon={Plus} label={t.addAgent}>
      {(close) => (
        <FormDialog
          title={t.addAgent}
          submit={t.save}
          onClose={close}
          onSubmit={(value) => add(value("name").trim())}
        >
          <Field label={t.agentName} name="name" required pattern=".*\S.*" />
        </FormDialog>
      )}
    </DialogButton>
  );
}
