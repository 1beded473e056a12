import { InputError } from "../../errors.js";
import { BudgetError, type ToolCall } from "../../models/index.js";
import type { Place, Steps } from "../../runs/index.js";
import { sentences } from "../../text/index.js";
import type { RenderPrompt } from "../../workspace/index.js";
import { Paused } from "../define.js";
import { failure, readResultTool } from "../results.js";
import type {
  LoopEnding,
  LoopOutcome,
  LoopRequest,
  Observation,
  StopReason,
  Tool,
  Toolbox,
  ToolResult,
} from "../types.js";
import { dialectOf, type Move } from "./dialects.js";
import { isCircling, repeatedFailure } from "./repeats.js";

export interface LoopDeps {
  steps: Steps;
  call: Toolbox["call"];
  prompt: RenderPrompt;
}

/**
 * Every move and every result is a stored step. To resume is to run again from the top: what is
 * stored comes back without a model call or an effect, and the first thing that is not goes on.
 */
export async function runLoop(deps: LoopDeps, request: LoopRequest): Promise<LoopOutcome> {
  const { steps } = deps;
  const { place, budget, observe, resultTokens, maxTurns = 12 } = request;
  const signal = request.signal ? AbortSignal.any([request.signal, budget.signal]) : budget.signal;
  const dialect = dialectOf(request.model, deps.prompt);
  const messages = [...request.messages];
  const observations: Observation[] = [];
  const at = (path: string | number): Place => ({ ...place, name: `${place.name}/${path}` });

  async function work(): Promise<LoopEnding> {
    for (let turn = 1; turn <= maxTurns; turn++) {
      const mustAnswer = turn === maxTurns || isCircling(observations, request.tools);
      const move = await steps.once(at(turn), () => reason(mustAnswer));
      if (await isSentBack(move, turn)) continue;
      if (move.calls.length === 0) return answerOf(move);
      if (mustAnswer) break;
      await carryOut(move, turn);
      const stuck = repeatedFailure(observations);
      if (stuck) {
        return stopped("repeated_failure", `${stuck.tool} kept failing: ${stuck.result.text}`);
      }
    }
    return stopped("turns", "The model went on calling tools and gave no answer.");
  }

  async function isSentBack(move: Move, turn: number): Promise<boolean> {
    const answer = answerOf(move);
    if (move.calls.length > 0 || answer.status !== "done") return false;
    const { text } = answer;
    const problem = await request.review?.({ text, observations, place: at(`${turn}.review`) });
    if (!problem || turn === maxTurns) return false;
    messages.push({ role: "assistant", text }, { role: "user", text: problem });
    return true;
  }

  async function carryOut(move: Move, turn: number): Promise<void> {
    if (move.text) await observe?.({ type: "thought", key: at(turn).name, text: move.text });
    const results: ToolResult[] = [];
    for (const [index, call] of move.calls.entries()) {
      results.push(await act(call, at(`${turn}.${index + 1}`)));
    }
    messages.push(...dialect.retell(move, results));
  }

  function reason(mustAnswer: boolean): Promise<Move> {
    signal.throwIfAborted();
    budget.step();
    const usually = request.toolFirst && observations.length === 0 ? "call" : "either";
    return dialect.ask({
      purpose: request.purpose,
      cacheable: true,
      instructions: request.instructions,
      maxOutputTokens: request.maxOutputTokens,
      customerId: place.customer?.id,
      meter: budget,
      tools: offered(),
      expects: mustAnswer ? "answer" : usually,
      messages,
      signal,
    });
  }

  async function act({ name, input: args }: ToolCall, here: Place): Promise<ToolResult> {
    await observe?.({ type: "call", key: `${here.name}/call`, tool: name, args });
    const result = await steps.once(here, async () => {
      const tool = offered().find((candidate) => candidate.name === name);
      if (!tool) return failure(notOffered(name, offered()));
      const options = { place: here, resume: request.resume, budget, signal, resultTokens };
      const outcome = await deps.call(tool, args, options);
      if (outcome.status === "waiting") throw new Paused(outcome.wait);
      return outcome.result;
    });
    observations.push({ tool: name, args, result });
    await observe?.({ type: "result", key: `${here.name}/result`, tool: name, args, result });
    return result;
  }

  function offered(): Tool[] {
    const anyLong = observations.some(({ result }) => result.handle);
    return anyLong ? [...request.tools, readResultTool(steps, resultTokens)] : request.tools;
  }

  function interruption(error: unknown): LoopEnding {
    if (error instanceof Paused) return { status: "waiting", wait: error.wait };
    const cause = signal.aborted ? signal.reason : error;
    if (cause instanceof BudgetError) return stopped("budget", cause.message);
    throw error;
  }

  return { ...(await work().catch(interruption)), observations };
}

function answerOf({ text, truncated }: Move): LoopEnding {
  if (truncated) {
    // "You can cancel for free unless" says the opposite of what was meant.
    const whole = text.slice(0, sentences(text).at(-2)?.end ?? 0);
    if (whole) return { status: "done", text: whole, truncated };
    return stopped("no_answer", "The model reached its token limit in its first sentence.");
  }
  if (text.trim()) return { status: "done", text };
  return stopped("no_answer", "The model gave an empty answer.");
}

function stopped(reason: StopReason, message: string): LoopEnding {
  return { status: "stopped", reason, message };
}

function notOffered(name: string, tools: Tool[]): InputError {
  return new InputError("unknown_tool", `You have no tool named "${name}".`, {
    fix: `Yours are: ${tools.map((tool) => tool.name).join(", ") || "none"}.`,
  });
}
