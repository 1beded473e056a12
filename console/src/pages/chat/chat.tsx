import "./chat.css";
import { Plus, RotateCcw } from "lucide-react";
import { type ReactNode, useId } from "react";
import { api, type Result, useAction, useApi } from "../../api/index.js";
import { useTerms } from "../../conversation/terms.js";
import {
  Button,
  Field,
  IconButton,
  Loaded,
  Page,
  Problem,
  Segmented,
  Select,
  useParam,
} from "../../kit/index.js";
import { preference } from "../../preferences.js";
import { SaveAsScenario } from "../agent/scenarios/index.js";
import { ReviewSwitches } from "../reviews/typed.js";
import { useChatStrings } from "./strings.js";
import { Talk } from "./talk.js";
import { type Setup, type TrialHandle, useTrial } from "./use-trial.js";

const DEFAULT_CUSTOMER = "guest";

const chosenAgent = preference<string>("agent", "default");
const chosenCustomer = preference<string>("customer", DEFAULT_CUSTOMER);

type Agents = Result<"GET /api/v1/trials/agents">["live"];

export function ChatPage(): ReactNode {
  const t = useChatStrings();
  const query = useApi("GET /api/v1/trials/agents", {});
  const [wanted, setSettings] = useParam("settings");
  const settings = wanted === "live" ? "live" : "draft";
  const actions = (
    <>
      {query.data?.unpublished && (
        <Segmented label={t.talkTo} options={t.settings} value={settings} onChange={setSettings} />
      )}
      <ReviewSwitches />
    </>
  );
  return (
    <Page title={t.title} hint={t.hint} fill actions={actions}>
      <Loaded query={query}>
        {(agents) => <Chat settings={settings} agents={agents[settings]} />}
      </Loaded>
    </Page>
  );
}

function Chat({ settings, agents }: Pick<Setup, "settings"> & { agents: Agents }): ReactNode {
  const agentId = chosenAgent.use();
  const agent = agents.find(({ id }) => id === agentId) ?? agents[0];
  const setup = { settings, agent: agent?.id ?? agentId, customer: chosenCustomer.use() };
  const handle = useTrial(setup);
  return (
    <Talk agentName={agent?.name ?? agentId} {...handle}>
      <Choices agents={agents} {...setup} {...handle} />
    </Talk>
  );
}

type ChoicesProps = Setup & TrialHandle & { agents: Agents };

function Choices({ agents, agent, customer, trial, change, startOver }: ChoicesProps): ReactNode {
  const t = useChatStrings();
  const terms = useTerms();
  const action = useAction();
  const listId = useId();
  const known = useApi("GET /api/v1/customers", {}).data?.customers;
  const choose = (typed: string): void => chosenCustomer.set(typed.trim() || DEFAULT_CUSTOMER);
  const startAfresh = () =>
    trial && change((params) => api("POST /api/v1/trials/{id}/conversations", { params }));
  return (
    <div className="pane-bar stack tight">
      <form
        className="chat-choices"
        onSubmit={(event) => {
          event.preventDefault();
          choose(String(new FormData(event.currentTarget).get("customer")));
        }}
      >
        <Select
          label={terms.agent}
          options={Object.fromEntries(
            agents.map(({ id, name }) => [id, agents.length > 1 ? `${name} (${id})` : name]),
          )}
          value={agent}
          onChange={(event) => chosenAgent.set(event.target.value)}
        />
        <Field
          label={terms.customer}
          name="customer"
          list={listId}
          autoComplete="off"
          maxLength={200}
          defaultValue={customer}
          onBlur={(event) => choose(event.target.value)}
        />
        <datalist id={listId}>
          {known?.map(({ externalId, profile }) => (
            <option key={externalId} value={externalId}>
              {profile.name}
            </option>
          ))}
        </datalist>
        <div className="chat-restart">
          <Button icon={Plus} onClick={() => action.run(startAfresh)}>
            <span>{t.fresh}</span>
          </Button>
          <IconButton icon={RotateCcw} label={t.startOver} onClick={startOver} />
          {trial && (
            <SaveAsScenario
              capture={() => api("POST /api/v1/trials/{id}/scenario", { params: { id: trial.id } })}
            />
          )}
        </div>
      </form>
      <Problem error={action.error} />
    </div>
  );
}
