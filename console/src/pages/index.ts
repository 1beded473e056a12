import {
  BookOpen,
  Bot,
  ChartColumn,
  ClipboardCheck,
  Inbox,
  type LucideIcon,
  Megaphone,
  MessageCircle,
  Settings2,
  Star,
  Users,
  Workflow,
} from "lucide-react";
import type { ComponentType } from "react";
import type { Language } from "../i18n.js";
import { AgentPage } from "./agent/agent.js";
import { CampaignsPage } from "./campaigns/campaigns.js";
import { ChatPage } from "./chat/chat.js";
import { CustomersPage } from "./customers/customers.js";
import { InboxPage } from "./inbox/inbox.js";
import { InboxWatch } from "./inbox/watch.js";
import { KnowledgePage } from "./knowledge/knowledge.js";
import { OverviewPage } from "./overview/overview.js";
import { OpenRequestsBadge, RequestsPage } from "./requests/requests.js";
import { ReviewsPage } from "./reviews/reviews.js";
import { SettingsPage } from "./settings/settings.js";
import { ApprovalsBadge } from "./tasks/approvals.js";
import { TasksPage } from "./tasks/tasks.js";

interface PageEntry {
  /** The page also gets every path beneath this one. */
  path: string;
  title: Record<Language, string>;
  icon: LucideIcon;
  view: ComponentType;
  /** Shown in the navigation, and so alive on every page. */
  badge?: ComponentType;
}

/** In the order of the navigation. */
export const pages: PageEntry[] = [
  { path: "/chat", title: { en: "Chat", zh: "对话" }, icon: MessageCircle, view: ChatPage },
  {
    path: "/inbox",
    title: { en: "Inbox", zh: "收件箱" },
    icon: Inbox,
    view: InboxPage,
    badge: InboxWatch,
  },
  {
    path: "/requests",
    title: { en: "Requests", zh: "申请" },
    icon: ClipboardCheck,
    view: RequestsPage,
    badge: OpenRequestsBadge,
  },
  { path: "/customers", title: { en: "Customers", zh: "客户" }, icon: Users, view: CustomersPage },
  {
    path: "/knowledge",
    title: { en: "Knowledge", zh: "知识库" },
    icon: BookOpen,
    view: KnowledgePage,
  },
  { path: "/agent", title: { en: "Agent", zh: "智能体" }, icon: Bot, view: AgentPage },
  { path: "/reviews", title: { en: "Reviews", zh: "评价" }, icon: Star, view: ReviewsPage },
  {
    path: "/campaigns",
    title: { en: "Campaigns", zh: "营销活动" },
    icon: Megaphone,
    view: CampaignsPage,
  },
  {
    path: "/tasks",
    title: { en: "Tasks", zh: "任务" },
    icon: Workflow,
    view: TasksPage,
    badge: ApprovalsBadge,
  },
  {
    path: "/overview",
    title: { en: "Overview", zh: "概览" },
    icon: ChartColumn,
    view: OverviewPage,
  },
  { path: "/settings", title: { en: "Settings", zh: "设置" }, icon: Settings2, view: SettingsPage },
];
