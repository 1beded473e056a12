import { approvalRoutes } from "./approvals.js";
import { assistRoutes } from "./assist.js";
import { campaignRoutes } from "./campaigns.js";
import { colleagueRoutes } from "./colleagues.js";
import { conversationListRoutes } from "./conversation-list.js";
import { conversationRoutes } from "./conversations.js";
import { customerRoutes } from "./customers.js";
import { fileRoutes } from "./files.js";
import { firstRunRoutes } from "./first-run.js";
import { inboxRoutes } from "./inbox.js";
import { insightRoutes } from "./insights.js";
import { knowledgeRoutes } from "./knowledge.js";
import { messagingRoutes } from "./messaging.js";
import { openAiRoutes } from "./openai.js";
import { outcomeRoutes } from "./outcomes.js";
import { overviewRoutes } from "./overview.js";
import { replayRoutes } from "./replay.js";
import { resultRoutes } from "./results.js";
import { reviewRoutes } from "./reviews.js";
import { savedReplyRoutes } from "./saved-replies.js";
import { captureRoutes } from "./scenario-capture.js";
import { scenarioRoutes } from "./scenarios.js";
import { settingsRoutes } from "./settings.js";
import { settingsFormRoutes } from "./settings-forms.js";
import { signInRoutes } from "./sign-in.js";
import { siteRoutes } from "./sites.js";
import { systemRoutes } from "./system.js";
import { taskRoutes } from "./tasks.js";
import { teamRoutes } from "./team.js";
import { trialRoutes } from "./trials.js";
import { widgetRoutes } from "./widget.js";

/** Every route, under its heading in the OpenAPI document. */
export const routeGroups = {
  Conversations: conversationRoutes,
  Attachments: fileRoutes,
  Widget: widgetRoutes,
  OpenAI: openAiRoutes,
  Inbox: [...conversationListRoutes, ...inboxRoutes, ...colleagueRoutes],
  "Requests and ratings": outcomeRoutes,
  "Help for operators": assistRoutes,
  "Saved replies": savedReplyRoutes,
  Messaging: messagingRoutes,
  Customers: customerRoutes,
  Knowledge: knowledgeRoutes,
  Sites: siteRoutes,
  Trials: trialRoutes,
  Replay: replayRoutes,
  Insights: [...overviewRoutes, ...insightRoutes],
  Reviews: reviewRoutes,
  Tasks: taskRoutes,
  Approvals: approvalRoutes,
  Campaigns: campaignRoutes,
  Results: resultRoutes,
  Settings: [...settingsRoutes, ...settingsFormRoutes],
  "First run": firstRunRoutes,
  Scenarios: [...scenarioRoutes, ...captureRoutes],
  "Signing in": signInRoutes,
  Team: teamRoutes,
  System: systemRoutes,
};
