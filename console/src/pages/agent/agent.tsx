import type { ReactNode } from "react";
import { language } from "../../i18n.js";
import { Page, Tabs } from "../../kit/index.js";
import { Clashes } from "./clashes.js";
import { DraftProvider } from "./draft.js";
import { DraftBar } from "./draft-bar.js";
import { useAgentStrings } from "./strings.js";
import { AGENT_TABS } from "./tabs.js";
import "./agent.css";

export function AgentPage(): ReactNode {
  const t = useAgentStrings();
  const chosen = language.use();
  const tabs = AGENT_TABS.map(({ id, title, view: View }) => ({
    id,
    label: title[chosen],
    content: <View key={id} />,
  }));
  return (
    <Page title={t.title} hint={t.hint}>
      <DraftProvider>
        <DraftBar />
        <Clashes />
        <Tabs label={t.sections} tabs={tabs} />
      </DraftProvider>
    </Page>
  );
}
