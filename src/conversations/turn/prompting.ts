import { describeBrand } from "../../brand/index.js";
import type { Passage } from "../../knowledge/types.js";
import type { Hit, Recall } from "../../memory/types.js";
import type { ChatMessage, ChatRequest } from "../../models/types.js";
import { definePrompt } from "../../workspace/index.js";
import { numberedPassages } from "./citations.js";
import type { Said, TurnContext } from "./context.js";
import type { Heard } from "./hear.js";
import type { Recalled } from "./recall.js";

const file = (name: string): URL => new URL(`./prompts/${name}.md`, import.meta.url);

const AGENT = definePrompt("agent", file("agent"), ["persona", "brand"]);
const REPLY = definePrompt("reply", file("reply"), [
  "memories",
  "passages",
  "message",
  "task",
  "manner",
  "language",
]);
export const REWRITE = definePrompt("reply-rewrite", file("rewrite"), ["problems"]);
const TASKS = {
  documents: definePrompt("reply-from-documents", file("task-documents"), []),
  open: definePrompt("reply-open", file("task-open"), []),
  converse: definePrompt("reply-small-talk", file("task-converse"), []),
};

export interface Assignment {
  task: keyof typeof TASKS;
  passages: Passage[];
}

/**
 * What stays the same from turn to turn comes first, so that a provider can cache it. All that
 * belongs to this turn is in the last message.
 */
export function replyPrompt(
  turn: TurnContext,
  heard: Heard,
  { recent, memories }: Recalled,
  { task, passages }: Assignment,
): Pick<ChatRequest, "system" | "messages"> {
  const { prompt, agent } = turn;
  const system = prompt(AGENT, {
    persona: `You are ${agent.name}, a customer support assistant.`,
    brand: describeBrand(turn.brand().settings),
  });
  const resolved = heard.question === turn.text ? "" : `\n(They are asking: ${heard.question})`;
  const text = prompt(REPLY, {
    memories: notesOn(memories),
    passages: passages.length > 0 ? `Passages:\n${numberedPassages(passages)}` : "",
    message: turn.text + resolved,
    task: prompt(TASKS[task], {}),
    manner: heard.strategy.guidance,
    language: languageName(turn),
  });
  // Some providers refuse a conversation that the assistant opens.
  const opening = recent.findIndex(({ role }) => role === "customer");
  const history = opening < 0 ? [] : recent.slice(opening).map(asChatMessage);
  return { system, messages: [...history, { role: "user", text }] };
}

function asChatMessage({ role, text }: Said): ChatMessage {
  if (role === "customer") return { role: "user", text };
  return { role: "assistant", text: role === "operator" ? `(A colleague wrote:) ${text}` : text };
}

function notesOn({ standing, recalled, summary }: Recall): string {
  const notes = [
    ...standing.map(({ text }) => text),
    ...recalled.map(dated),
    ...(summary ? [`Earlier in this conversation: ${summary.text}`] : []),
  ];
  return notes.length > 0 ? `Your notes on this customer:\n- ${notes.join("\n- ")}` : "";
}

function dated({ kind, role, text, at }: Hit): string {
  if (kind !== "message") return text;
  return `On ${new Date(at).toISOString().slice(0, 10)} the ${role} wrote: ${text}`;
}

function languageName({ language, traditional }: TurnContext): string {
  if (language === "en") return "English";
  return traditional ? "Traditional Chinese" : "Simplified Chinese";
}
