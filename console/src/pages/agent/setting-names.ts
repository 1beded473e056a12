import type { Place } from "../../../../src/versions/types.js";
import { type Language, language } from "../../i18n.js";

/** The plain name of each key, in English and Chinese. A key of the team's own is shown as it is. */
const KEYS: Record<string, [string, string]> = {
  region: ["Region", "地区"],
  timeZone: ["Time zone", "时区"],
  filesOnly: ["Changed in files only", "仅通过文件修改"],
  name: ["Name", "名称"],
  language: ["Language", "语言"],
  en: ["English", "英文"],
  zh: ["Chinese", "中文"],
  instructions: ["Instructions", "工作指引"],
  greeting: ["Greeting", "欢迎语"],
  questions: ["Suggested questions", "推荐问题"],
  widget: ["Widget", "聊天挂件"],
  color: ["Colour", "颜色"],
  position: ["Position", "位置"],
  logo: ["Logo", "标志"],
  cannot: ["What it must not promise", "不能承诺的事"],
  topic: ["Topic", "话题"],
  words: ["Phrases", "词语"],
  reply: ["Reply", "回复"],
  label: ["What it is called", "名称"],
  ask: ["Question", "问题"],
  type: ["Kind", "类型"],
  options: ["Options", "选项"],
  collect: ["Asks for", "询问"],
  say: ["Says", "告知"],
  call: ["Carries out", "执行"],
  lookup: ["Looks up", "查询"],
  args: ["With", "使用的信息"],
  above: ["Over", "超过"],
  below: ["Under", "少于"],
  min: ["At least", "最小值"],
  max: ["At most", "最大值"],
  unit: ["Unit", "单位"],
  end: ["Closing words", "结束语"],
  unansweredWhenUrgent: ["Unanswered questions when urgent", "着急时未能回答的次数"],
  sensitiveWords: ["Topics for staff only", "只由人工处理的话题"],
  personWords: ["Ways to ask for a person", "要求转人工的说法"],
  ordinaryWords: ["Words that never hand over", "不触发转人工的词"],
  firstReplyMinutes: ["Target for a first reply", "首次回复目标"],
  requirePresence: ["Open only while the Inbox is", "打开收件箱才算在线"],
  askForRating: ["Ask for a rating", "请客户评价"],
  use: ["Use", "使用"],
  insteadOf: ["Instead of", "代替"],
  packs: ["Built-in rules", "内置规则"],
  persona: ["Persona", "人设"],
  identity: ["Who it is", "身份"],
  expertise: ["Expertise", "擅长领域"],
  tone: ["Tone", "语气"],
  verbosity: ["Length of replies", "回复长度"],
  limits: ["Limits", "限制"],
  examples: ["Examples", "示例"],
  intents: ["Intents", "意图"],
  flows: ["Flows", "流程"],
  title: ["Title", "标题"],
  slots: ["Details to collect", "要收集的信息"],
  steps: ["Steps", "步骤"],
  tools: ["Tools", "工具"],
  policies: ["Policies", "操作规则"],
  require: ["Conditions", "条件"],
  that: ["Condition", "条件"],
  else: ["Otherwise", "否则"],
  confirm: ["Ask the customer to confirm", "请客户确认"],
  approval: ["Wait for staff", "等待人工审批"],
  totalDays: ["Days counted", "累计天数"],
  handoff: ["Handoff", "转人工"],
  unanswered: ["Unanswered questions", "未能回答的次数"],
  angryTurns: ["Angry messages", "客户生气的次数"],
  complaints: ["Complaints", "投诉"],
  memory: ["Memory", "记忆"],
  phrases: ["Fixed wording", "固定话术"],
  voice: ["Voice", "品牌语调"],
  forbidden: ["Forbidden words", "禁用词"],
  allowed: ["Allowed words", "允许的词"],
  preferred: ["Preferred words", "推荐用词"],
  required: ["Required wording", "必须包含的内容"],
  desk: ["Desk", "人工客服"],
  hours: ["Opening hours", "工作时间"],
  days: ["Days", "日期"],
  from: ["From", "从"],
  until: ["Until", "到"],
  rules: ["Rules", "规则"],
  server: ["Server", "服务器"],
  origins: ["Allowed sites", "允许的网站"],
  models: ["Models", "模型"],
  chat: ["Chat model", "对话模型"],
  provider: ["Provider", "服务商"],
  model: ["Model", "模型名称"],
  url: ["Address", "地址"],
  knowledge: ["Knowledge", "知识库"],
  safety: ["Safety", "安全"],
  alerts: ["Alerts", "提醒"],
  mail: ["Mail", "邮件"],
  password: ["Password", "密码"],
  messaging: ["Channels", "渠道"],
  reviews: ["Reviews", "评价"],
};

/** By a file's name, or by its folder. */
const FILES: Record<string, [string, string]> = {
  "rapport.yaml": ["General", "通用"],
  "brand.yaml": ["Brand", "品牌"],
  agents: ["Agent", "智能体"],
  channels: ["Campaign channel", "营销渠道"],
  teams: ["Task team", "任务团队"],
  prompts: ["Prompt", "提示词"],
};

const DAYS: typeof KEYS = {
  mon: ["Monday", "周一"],
  tue: ["Tuesday", "周二"],
  wed: ["Wednesday", "周三"],
  thu: ["Thursday", "周四"],
  fri: ["Friday", "周五"],
  sat: ["Saturday", "周六"],
  sun: ["Sunday", "周日"],
};

export interface SettingNames {
  /** The items of the list under `key`, on one line. */
  list(key: string, items: string[]): string;
  key(key: string | number): string;
  file(file: string): string;
  /** Such as "Handoff › Complaints". */
  setting(place: Place): string;
}

export function useSettingNames(): SettingNames {
  const chosen = language.use();
  const key = (name: string | number): string => wordFor(KEYS, String(name), chosen);
  const file = (path: string): string => {
    const [first = "", rest] = path.split("/");
    const own = rest?.replace(/\.\w+$/, "");
    const kind = wordFor(FILES, first, chosen);
    return own && own !== "default" ? `${kind} · ${own}` : kind;
  };
  const list = (name: string, items: string[]): string =>
    items
      .map((item) => (name === "days" ? wordFor(DAYS, item, chosen) : item))
      .join(chosen === "zh" ? "、" : ", ");
  return {
    key,
    list,
    file,
    setting: (place) => place.path.map(key).join(" › ") || file(place.file),
  };
}

function wordFor(words: typeof KEYS, name: string, chosen: Language): string {
  return (Object.hasOwn(words, name) && words[name]?.[chosen === "en" ? 0 : 1]) || name;
}
