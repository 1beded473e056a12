import type { SearchResult } from "../../knowledge/types.js";
import type { Fact, Hit } from "../../memory/types.js";
import type { CallRecord } from "../actions/types.js";
import { describeRun, runsOf } from "../flows/index.js";
import { awaitsYes } from "../moves/accept.js";
import { AFTER_NEWS } from "../moves/move.js";
import type { Scene } from "../scene.js";

/** Results of earlier turns past this are left out of the prompt. The model can call again. */
const EARLIER_CHARACTERS = 32_000;

interface Occasion {
  found: SearchResult;
  /** What a companion is to ask after. */
  event: Fact | null;
  leads: boolean;
}

/** What the model is told of the day, the customer and the conversation so far. */
export function notesFor(scene: Scene, occasion: Occasion): string {
  const { calls, callsNow } = scene.progress;
  const earlier = calls.filter((call) => !callsNow.includes(call));
  return [
    todayOf(scene),
    section("Your notes on this customer", [
      ...aboutCustomer(scene),
      ...remembered(scene, occasion),
    ]),
    section("Earlier tool calls in this conversation, oldest first", withinLimit(earlier)),
    section(
      "Calls that have just been made for this message. Do not repeat them",
      callsNow.map(describeCall),
    ),
    section("Where things stand", standing(scene, occasion)),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function section(title: string, lines: string[]): string {
  return lines.length > 0 ? `${title}:\n- ${lines.join("\n- ")}` : "";
}

function todayOf({ services }: Scene): string {
  const timeZone = services.timeZone();
  const now = new Date(services.runtime.now());
  const day = now.toLocaleDateString("en-GB", { timeZone, dateStyle: "full" });
  const clock = now.toLocaleString("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" });
  return `Today is ${day} (${clock}, time zone ${timeZone}).`;
}

function aboutCustomer({ agent, customer, customerName, identity }: Scene): string[] {
  const { id, role, email } = identity;
  return [
    ...(customerName ? [`Name: ${customerName}`] : []),
    ...(customer && agent.tools.use.length > 0 ? [`Customer id: ${id}`] : []),
    ...(role ? [`Signed in, as: ${role}`] : []),
    ...(email ? [`Proved email address: ${email}`] : []),
  ];
}

function remembered({ progress, services }: Scene, { event }: Occasion): string[] {
  const { standing, recalled, summary } = progress.memories;
  return [
    ...standing.map(({ text }) => text),
    ...recalled.map((hit) => dated(hit, services.timeZone())),
    ...(event ? [`Ask how this is going: ${event.text}`] : []),
    ...(summary ? [`Earlier in this conversation: ${summary.text}`] : []),
  ];
}

function dated({ kind, role, text, at }: Hit, timeZone: string): string {
  if (kind !== "message") return text;
  return `On ${new Date(at).toLocaleDateString("en-CA", { timeZone })} the ${role} wrote: ${text}`;
}

function describeCall({ tool, args, result, status }: CallRecord): string {
  return `${tool} ${JSON.stringify(args)} ${status === "done" ? "was done, and gave" : "gave"}: ${result}`;
}

function withinLimit(calls: CallRecord[]): string[] {
  let left = EARLIER_CHARACTERS;
  return calls
    .toReversed()
    .map((call) => {
      left -= call.result.length;
      return describeCall(left >= 0 ? call : { ...call, result: "(no longer shown)" });
    })
    .reverse();
}

function standing(scene: Scene, { found, leads }: Occasion): string[] {
  const { progress, reading, waitingFor } = scene;
  const told = progress.news.filter(({ modelMayTell }) => !modelMayTell);
  const isOpenScope = leads && found.answerable && found.scopes.length > 1 && !reading.scope;
  return [
    ...runsOf(scene).map(
      (run) =>
        `${run.waiting ? "Waiting for staff" : "Not yet finished"}: ${describeRun(scene, run)}`,
    ),
    ...(waitingFor ? ["A person has been asked to help, and has not yet answered."] : []),
    ...(leads && awaitsYes(scene) ? [describeQuestion(scene)] : []),
    ...(isOpenScope
      ? [`The answer differs between ${found.scopes.join(" and ")}. Ask which is meant.`]
      : []),
    ...told.map(({ reply }) => `The customer is first told this: ${reply.text}`),
    ...(told.length > 0 ? [AFTER_NEWS] : []),
  ];
}

function describeQuestion({ progress: { awaiting } }: Scene): string {
  if (awaiting?.kind !== "calls")
    return "Your last message asked for a yes. Nothing has been done yet.";
  const calls = awaiting.requests.map(({ tool, args }) => `${tool} ${JSON.stringify(args)}`);
  return `Your last message asked the customer to confirm ${calls.join(" and ")}. It has not been done. If they want a change, make the changed call. If they ask something first, answer it and make the same call, which asks them again.`;
}
