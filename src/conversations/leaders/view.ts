import { describeBrand } from "../../brand/index.js";
import type { ChatMessage } from "../../models/types.js";
import { personaOf } from "../../persona/index.js";
import { definePrompt } from "../../workspace/index.js";
import { isCompanion, type Said } from "../context.js";
import { eventToAskAfter, worthShowing } from "../recall.js";
import { numberedPassages } from "../reply/citations.js";
import type { Scene } from "../scene.js";
import { noteOnFiles, picturesFor } from "./files-in-view.js";
import { notesFor } from "./notes.js";

const file = (name: string): URL => new URL(`./prompts/${name}.md`, import.meta.url);

const AGENT = definePrompt("agent", file("agent"), ["persona", "brand"]);
const LEADS = definePrompt("agent-leads", file("leads"), []);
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

export type Task = keyof typeof TASKS;

export interface View {
  system: string;
  messages: ChatMessage[];
}

const NO_MESSAGE = "(No new message. Staff have decided a request: say briefly what came of it.)";

/**
 * All that the chat model sees. What stays the same from turn to turn comes first, so that a
 * provider can cache it. All that belongs to this turn is in the last message.
 */
export async function viewOf(scene: Scene, task: Task, role: "leads" | "words"): Promise<View> {
  const { progress, services, mask } = scene;
  const [{ found, recent, memories }, event] = await Promise.all([
    scene.recall(),
    eventToAskAfter(scene),
  ]);
  const showsPassages = role === "leads" || (task !== "converse" && found.answerable);
  progress.passages = showsPassages ? worthShowing(found) : [];
  progress.memories = memories;
  progress.askedAfter = event?.id;

  const said = scene.messages.map(({ text }) => text).join("\n");
  const message = [mask().hide(said), noteOnFiles(scene)].join("\n").trim();
  const pictures = await picturesFor(scene);
  progress.showsPhotos = pictures.length > 0;
  const text = services.prompt(REPLY, {
    memories: mask().hideInOurs(notesFor(scene, { found, event, leads: role === "leads" })),
    passages:
      progress.passages.length > 0 ? `Passages:\n${numberedPassages(progress.passages)}` : "",
    message: scene.messages.length > 0 ? message : NO_MESSAGE,
    // A suggestion is written as the operator, and not as the persona.
    reminder: scene.suggesting ? "" : scene.stance.reminder,
    task: services.prompt(TASKS[task], {}),
    manner: guidanceFor(scene),
    language: languageOf(scene),
  });
  // Some providers refuse a conversation that the assistant opens.
  const opening = recent.findIndex((each) => each.role === "customer");
  const history =
    opening < 0 ? [] : recent.slice(opening).map((each) => asChatMessage(scene, each));
  const last: ChatMessage = { role: "user", text, ...(progress.showsPhotos && { pictures }) };
  return { system: systemOf(scene, role), messages: [...history, last] };
}

function systemOf({ agent, services, suggesting }: Scene, role: "leads" | "words"): string {
  const persona = personaOf(agent).prefix;
  return [
    services.prompt(AGENT, { persona, brand: describeBrand(services.brand().settings) }),
    ...(role === "leads" ? [services.prompt(LEADS, {})] : []),
    ...(agent.instructions ? [`The team's instructions:\n${agent.instructions}`] : []),
    ...(suggesting ? [suggesting.brief] : []),
  ].join("\n\n");
}

/** The strategies are a support desk's, for a question: they suit neither a companion nor a yes. */
function guidanceFor(scene: Scene): string {
  const { acts, emotion, mayBeYes, strategy } = scene.reading;
  if (isCompanion(scene) || !scene.text || acts.plainYes || mayBeYes) return "";
  return emotion === "neutral" ? strategy.guidance : `If you read it so too: ${strategy.guidance}`;
}

function asChatMessage({ mask }: Scene, { role, text }: Said): ChatMessage {
  if (role === "customer") return { role: "user", text: mask().hide(text) };
  const ours = mask().hideInOurs(text);
  return { role: "assistant", text: role === "operator" ? `(A colleague wrote:) ${ours}` : ours };
}

/** Code can tell Chinese and its script. Any other language, the model tells better. */
function languageOf({ language, traditional }: Scene): string {
  if (language !== "zh") return "the language that the customer writes";
  return traditional ? "Traditional Chinese" : "Simplified Chinese";
}
