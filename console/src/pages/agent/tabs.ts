import type { ComponentType } from "react";
import type { Language } from "../../i18n.js";
import { HistoryTab } from "./history.js";
import { YamlTab } from "./yaml-tab.js";

interface AgentTab {
  id: string;
  title: Record<Language, string>;
  view: ComponentType;
}

/** In the order shown. */
export const AGENT_TABS: AgentTab[] = [
  { id: "yaml", title: { en: "YAML", zh: "YAML" }, view: YamlTab },
  { id: "history", title: { en: "History", zh: "历史版本" }, view: HistoryTab },
];
