import type { ComponentType } from "react";
import type { Language } from "../../i18n.js";
import { BrandTab } from "./forms/brand/brand.js";
import { FlowsTab } from "./forms/flows/flows.js";
import { HandoffTab } from "./forms/handoff/handoff.js";
import { PersonaTab } from "./forms/persona/persona.js";
import { PoliciesTab } from "./forms/policies/policies.js";
import { WidgetTab } from "./forms/widget/widget.js";
import { HistoryTab } from "./history.js";
import { ReplayTab } from "./replay/index.js";
import { ScenariosTab } from "./scenarios/index.js";
import { YamlTab } from "./yaml-tab.js";

interface AgentTab {
  id: string;
  title: Record<Language, string>;
  view: ComponentType;
}

/** In the order shown. */
export const AGENT_TABS: AgentTab[] = [
  { id: "persona", title: { en: "Persona", zh: "人设" }, view: PersonaTab },
  { id: "widget", title: { en: "Widget", zh: "聊天挂件" }, view: WidgetTab },
  { id: "handoff", title: { en: "Handoff", zh: "转人工" }, view: HandoffTab },
  { id: "brand", title: { en: "Brand", zh: "品牌" }, view: BrandTab },
  { id: "flows", title: { en: "Flows", zh: "流程" }, view: FlowsTab },
  { id: "policies", title: { en: "Policies", zh: "操作规则" }, view: PoliciesTab },
  { id: "test", title: { en: "Replay", zh: "回放" }, view: ReplayTab },
  { id: "scenarios", title: { en: "Scenarios", zh: "测试场景" }, view: ScenariosTab },
  { id: "yaml", title: { en: "YAML", zh: "YAML" }, view: YamlTab },
  { id: "history", title: { en: "History", zh: "历史版本" }, view: HistoryTab },
];
