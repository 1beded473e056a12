import { describeBrand } from "../../brand/index.js";
import type { Passage } from "../../knowledge/types.js";
import type { Hit } from "../../memory/types.js";
import type { ChatMessage, ChatRequest } from "../../models/types.js";
import { personaOf } from "../../persona/index.js";
import { withoutCards } from "../../text/index.js";
import { definePrompt } from "../../workspace/index.js";
import { describeRun, openRun, runsOf } from "../flows/index.js";
import { isCompanion } from "./character.js";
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
  "reminder",
  "task",
  "manner",
  "language",
]);
export const REWRITE = definePrompt("reply-rewrite", file("rewrite"), ["problems"]);
const TASKS = {
  documents: definePrompt("reply-from-documents", file("task-documents"), []),
  open: definePrompt("reply-open", file("task-open"), []),
  tools: definePrompt("reply-with-tools", file("task-tools"), []),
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
  recalled: Recalled,
  { task, passages }: Assignment,
): Pick<ChatRequest, "system" | "messages"> {
  const { prompt, agent } = turn;
  const { recent } = recalled;
  const system = prompt(AGENT, {
    persona: personaOf(agent).prefix,
    brand: describeBrand(turn.brand().settings),
  });
  const resolved = heard.question === turn.text ? "" : `\n(They are asking: ${heard.question})`;
  const text = prompt(REPLY, {
    memories: notesOn(turn, recalled),
    reminder: heard.stance.reminder,
    passages: passages.length > 0 ? `Passages:\n${numberedPassages(passages)}` : "",
    message: withoutCards(turn.text + resolved),
    task: prompt(TASKS[task], {}),
    // The strategies are a support desk's: a companion has nothing to apologise for or to suggest.
    manner: isCompanion(turn) ? "" : heard.strategy.guidance,
    language: languageName(turn),
  });
  // Some providers refuse a conversation that the assistant opens.
  const opening = recent.findIndex(({ role }) => role === "customer");
  const history = opening < 0 ? [] : recent.slice(opening).map(asChatMessage);
  return { system, messages: [...history, { role: "user", text }] };
}

function asChatMessage({ role, text }: Said): ChatMessage {
  if (role === "customer") return { role: "user", text: withoutCards(text) };
  return { role: "assistant", text: role === "operator" ? `(A colleague wrote:) ${text}` : text };
}

function notesOn(turn: TurnContext, { memories, event }: Recalled): string {
  const { standing, recalled, summary } = memories;
  const run = openRun(runsOf(turn));
  const notes = [
    ...standing.map(({ text }) => text),
    ...recalled.map((hit) => dated(hit, turn.timeZone())),
    ...(event ? [`Ask how this is going: ${event.text}`] : []),
    ...(run ? [`Not yet finished: ${describeRun(turn, run)}`] : []),
    ...(summary ? [`Earlier in this conversation: ${summary.text}`] : []),
  ];
  return notes.length > 0 ? `Your notes on this customer:\n- ${notes.join("\n- ")}` : "";
}

function dated({ kind, role, text, at }: Hit, timeZone: string): string {
  if (kind !== "message") return text;
  return `On ${new Date(at).toLocaleDateString("en-CA", { timeZone })} the ${role} wrote: ${text}`;
}

function languageName({ language, traditional }: TurnContext): string {
  if (language === "en") return "English";
  return traditional ? "Traditional Chinese" : "Simplified Chinese";
}
