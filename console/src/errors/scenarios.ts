import { CHANGED, detailed, GONE, plain, type Wording } from "./wording.js";

export const SCENARIO_ERRORS: Record<string, Wording> = {
  no_scenarios: plain("There are no scenarios yet.", "还没有测试场景。"),
  too_many_scenarios: plain(
    "There is no room for more. Delete a scenario first.",
    "数量已达上限，请先删除一个场景。",
  ),
  scenario_changed: CHANGED,
  unknown_scenario: GONE,
  scenarios_running: plain(
    "Scenarios are running already. Wait for them, or stop them.",
    "已有场景正在运行，请等它结束或先停止。",
  ),
  scenarios_outdated: plain(
    "The settings or the scenarios changed meanwhile. Run them again.",
    "设置或场景刚刚有了变化，请重新运行。",
  ),
  scenarios_unfinished: detailed("The scenarios did not finish.", "场景没有运行完。"),
  no_customer_model: plain(
    "A simulated customer needs a chat model, and none is set up.",
    "模拟客户需要对话模型，目前还没有配置。",
  ),
  goal_not_pursued: detailed(
    "The simulated customer did not pursue their goal, so this shows nothing.",
    "模拟客户没有按目标行事，这次结果不作数。",
  ),
  tool_failed: detailed("The service said no.", "服务拒绝了这次请求。"),
  nothing_to_save: plain(
    "The agent answered no typed message here, so there is nothing to save.",
    "智能体在这段对话里没有回复过文字消息，没有可保存的内容。",
  ),
};
