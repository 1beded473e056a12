import { isDeepStrictEqual } from "node:util";
import type { RecordedCall, RecordedStep, Turn } from "../../../conversations/index.js";
import { MINUTE_MS } from "../../../durations.js";
import { isRecord } from "../../../records.js";
import { isRefusal, jsonIn } from "../../../tools/index.js";
import type { Answer, Expectation, Step } from "../settings.js";

const MOST_STEPS = 60;
/** A shorter pause changes nothing that an agent does. */
const LONG_PAUSE_MINUTES = 30;

/** Why a scenario ends before its conversation did: a file was sent, staff handed back, or it is long. */
export const EARLY_ENDS = ["file", "staff", "length"] as const;

export interface Transcribed {
  steps: Step[];
  answers: Answer[];
  endsEarly: (typeof EARLY_ENDS)[number] | null;
}

/** The customer's messages as steps, each expecting what happened, and what tools answered. */
export function transcribe(recording: RecordedStep[], turns: Map<string, Turn>): Transcribed {
  const end = recording.findIndex((step, index) => obstacleIn(step, index));
  const played = end < 0 ? recording : recording.slice(0, end);
  const obstacle = recording.slice(played.length).find(({ message }) => message) && recording[end];
  const steps = played.flatMap((step, index) => [
    ...pauseBetween(played[index - 1], step),
    ...stepOf(step, turns.get(step.turn ?? "")),
  ]);
  const answered = answersOf(played.flatMap(({ calls }) => calls));
  const answers = [...answered, ...answersForHeld(steps, answered)];
  return { steps, answers, endsEarly: obstacle ? obstacleIn(obstacle, end) : null };
}

function obstacleIn({ message, releases }: RecordedStep, index: number): Transcribed["endsEarly"] {
  if (releases) return "staff";
  if (message && (message.files.length > 0 || !message.text)) return "file";
  return index >= MOST_STEPS ? "length" : null;
}

function pauseBetween(before: RecordedStep | undefined, after: RecordedStep): Step[] {
  const minutes = Math.round((after.at - (before ?? after).at) / MINUTE_MS);
  if (minutes < LONG_PAUSE_MINUTES) return [];
  return [{ wait: minutes < 600 ? `${minutes}m` : `${Math.min(9999, Math.round(minutes / 60))}h` }];
}

function stepOf({ message, calls }: RecordedStep, turn: Turn | undefined): Step[] {
  const made = calls.filter(({ writes, error }) => writes && !error).map(({ tool }) => tool);
  if (message) return [{ say: message.text, expect: expectationOf(turn, made) }];
  if (calls.some(({ error }) => error === "refused")) return [{ staff: "refuse", expect: {} }];
  return made.length > 0 ? [{ staff: "approve", expect: expectationOf(undefined, made) }] : [];
}

function expectationOf(turn: Turn | undefined, made: string[]): Expectation {
  const decisions = turn?.trace.flatMap(({ decided }) => decided ?? []) ?? [];
  const lists = {
    sources: turn?.sources.map(({ document }) => document) ?? [],
    made,
    waiting: decisions.flatMap((each) =>
      each.code === "tool" && each.status === "waiting" ? each.tool : [],
    ),
    refused: decisions.flatMap((each) => (each.code === "policy" ? each.tool : [])),
  };
  const filled = Object.entries(lists).filter(([, list]) => list.length > 0);
  return {
    ...(turn && { outcome: turn.outcome }),
    ...(turn?.handoff && { handoff: turn.handoff.reason }),
    ...Object.fromEntries(filled.map(([check, list]) => [check, [...new Set(list)]])),
  };
}

/** Where a call's answer changed, the later one holds after the write that came between. */
function answersOf(calls: RecordedCall[]): Answer[] {
  const answers: Answer[] = [];
  let lastWrite: string | undefined;
  for (const call of calls) {
    const result = resultOf(call);
    if (!result) continue;
    const answer: Answer = { tool: call.tool, when: keysOf(call.args), ...result };
    const at = answers.findIndex(
      ({ tool, when }) => tool === answer.tool && isDeepStrictEqual(when, answer.when),
    );
    const { after, ...latest } = answers[at] ?? answer;
    if (at < 0) answers.push(answer);
    else if (lastWrite && after !== lastWrite && !isDeepStrictEqual(latest, answer)) {
      answers.splice(at, 0, { ...answer, after: lastWrite });
    }
    if (call.writes && !call.error) lastWrite = call.tool;
  }
  return answers;
}

/** A call that was held has no result. Should a draft let it through, it must show as made. */
function answersForHeld(steps: Step[], answered: Answer[]): Answer[] {
  const held = steps.flatMap((step) =>
    "expect" in step ? [...(step.expect.waiting ?? []), ...(step.expect.refused ?? [])] : [],
  );
  return [...new Set(held)]
    .filter((tool) => !answered.some((answer) => answer.tool === tool))
    .map((tool) => ({ tool, when: {}, gives: {} }));
}

function resultOf({ text, data, error }: RecordedCall): Pick<Answer, "gives" | "refuses"> | null {
  if (!error) return { gives: (data ?? jsonIn(text) ?? text) as Answer["gives"] };
  const isServiceNo = isRefusal({ ok: false, text, error: { code: error, retryable: false } });
  return isServiceNo && text ? { refuses: text } : null;
}

/** A model words a reason or a query anew each time, so only codes and numbers pick an answer. */
function keysOf(args: unknown): Answer["when"] {
  const keys = Object.entries(isRecord(args) ? args : {}).filter(
    (entry): entry is [string, string | number] =>
      typeof entry[1] === "number" || (typeof entry[1] === "string" && /^[!-~]+$/.test(entry[1])),
  );
  return Object.fromEntries(keys);
}
