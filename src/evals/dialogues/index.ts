import { stringify } from "yaml";
import type { App } from "../../app.js";
import type { Turn } from "../../conversations/types.js";
import { InputError } from "../../errors.js";
import type { Embedder } from "../../models/types.js";
import type { OnProgress } from "../../runtime.js";
import { percent } from "../rows.js";
import { openOwnWorkspace } from "../workspace.js";
import { Playback } from "./playback.js";
import { type RecordedTurn, type Recording, readRecordings } from "./recordings.js";

export interface Loss {
  conversation: string;
  /** Counted from 1. */
  turn: number;
  reasons: string[];
}

export interface DialogueFigures {
  conversations: number;
  turns: number;
  /** In percent. */
  delivered: number | null;
  losses: Loss[];
}

interface Options {
  folder: string;
  /** YYYY-MM-DD: the day on which the conversations took place. Default: today. */
  day?: string | undefined;
  /** The workspace's built-in embedder, which the gate and the checks use. */
  embedder?: Embedder | undefined;
  onProgress?: OnProgress;
}

/** A clock that runs on from noon of that day. */
function clockAt(day: string | undefined): () => number {
  if (day === undefined) return Date.now;
  const noon = new Date(`${day}T12:00:00Z`);
  if (noon.toJSON()?.slice(0, 10) !== day) {
    throw new InputError("bad_day", `"${day}" is not a day.`, { fix: "Write it like 2024-05-15." });
  }
  const shift = noon.getTime() - Date.now();
  return () => Date.now() + shift;
}

function filesFor(instructions: string, tools: string[]): Record<string, string> {
  const policies = Object.fromEntries(tools.map((tool) => [tool, {}]));
  return {
    "rapport.yaml": stringify({ timeZone: "UTC", models: { embedding: { provider: "none" } } }),
    "agents/default.yaml": stringify({
      name: "Agent",
      instructions,
      tools: { use: tools, policies },
    }),
  };
}

const squeezed = (text: string): string => text.replace(/\s+/g, " ").trim();

/** Why the recorded reply did not reach the customer, as the turn's trace tells it. */
function whyUnsent({ outcome, handoff, source, trace }: Turn): string[] {
  if (outcome === "silent") return ["A person has had the conversation since an earlier turn."];
  const refusals = trace.filter(
    ({ stage, decision }) => stage === "check" && decision === "refused",
  );
  if (refusals.length > 0) return [...new Set(refusals.flatMap(({ evidence }) => evidence))];
  if (source === "model") return ["The reply was sent in other words."];
  const ending = handoff ? `a handoff for ${handoff.reason}` : outcome;
  const steps = trace.map(({ stage, decision }) => `${stage}: ${decision}`).join("; ");
  return [`The turn ended as ${ending}, in words that were not the model's (${steps}).`];
}

function reasonsFor(recorded: RecordedTurn, turn: Turn, playback: Playback): string[] {
  const isSent = squeezed(turn.reply).includes(squeezed(recorded.reply));
  const unmade = playback.unmade.map(({ tool }) => `The call of ${tool} was not made.`);
  return [...new Set(unmade), ...(isSent ? [] : whyUnsent(turn))];
}

async function* replay(
  app: App,
  playback: Playback,
  { id, turns }: Recording,
): AsyncGenerator<Loss> {
  const customer = app.runtime.id("recorded");
  for (const [index, recorded] of turns.entries()) {
    playback.cue(recorded);
    const turn = await app.conversations.delivery.send({ customer, text: recorded.customer });
    yield { conversation: id, turn: index + 1, reasons: reasonsFor(recorded, turn, playback) };
  }
}

/** Replays the solved conversations of a folder through the real turn, and counts what gets through. */
export async function evaluateDialogues(options: Options): Promise<DialogueFigures> {
  const { folder, day, embedder, onProgress } = options;
  const now = clockAt(day);
  const { policy, recordings } = await readRecordings(folder);
  const solved = recordings.filter((recording) => recording.solved);
  const turns = solved.flatMap((recording) => recording.turns);
  const tools = [...new Set(turns.flatMap(({ calls }) => calls.map(({ tool }) => tool)))];
  const playback = new Playback();
  const appOptions = { models: { chat: playback, embedder }, runtime: { now } };

  const results: Loss[] = [];
  const app = await openOwnWorkspace(filesFor(policy, tools), appOptions);
  try {
    app.toolbox.register(...tools.map((name) => playback.tool(name)));
    for (const recording of solved) {
      for await (const result of replay(app, playback, recording)) {
        results.push(result);
        onProgress?.({ label: "Replaying turns", done: results.length, total: turns.length });
      }
    }
  } finally {
    await app.close();
  }
  return {
    conversations: solved.length,
    turns: turns.length,
    delivered: percent(results, ({ reasons }) => reasons.length === 0),
    losses: results.filter(({ reasons }) => reasons.length > 0),
  };
}
