import type { z } from "zod";
import type { Budget, ChatMessage, ChatModel, ServiceCheck } from "../models/index.js";
import type { Call, Place, Safeguards } from "../runs/index.js";
import type { ToolsSettings } from "./settings.js";

/**
 * `read` changes nothing, and `create` makes something that stays inside Rapport, such as a
 * report: both may run again after a crash. The rest reach the outside world, so they go through
 * the ledger and wait for a person.
 */
export type Risk = "read" | "create" | "write" | "send" | "command";

export interface Manual {
  purpose: string;
  /** Arguments that pass the schema, which also describes each parameter. */
  example?: Record<string, unknown>;
  /** How it can fail, and what to do then. */
  errors: string[];
}

export interface ToolContext {
  place: Place;
  signal: AbortSignal;
  /** The same for every try of one call. */
  idempotencyKey: string;
  budget?: Budget;
}

/** The model reads `text`. `data` is JSON for code, such as a flow that words the reply itself. */
export type ToolOutput = string | { text: string; data?: unknown };

export interface ToolDefinition<Args> {
  /** Letters, digits, `_` and `-`. */
  name: string;
  manual: Manual;
  schema: z.ZodType<Args>;
  risk: Risk;
  /** Default: true for `write`, `send` and `command`. */
  needsApproval?: boolean;
  /** Default 30 seconds. `Infinity` for a tool that the budget bounds, such as a child step. */
  timeoutMs?: number;
  /** Calls a minute, in one process. Default 120. */
  rate?: number;
  /**
   * A tool with an outside effect throws an `InputError` or a `NotPerformedError` when nothing
   * happened; any other error leaves its outcome unknown. Other tools may throw `Paused`.
   */
  run(args: Args, context: ToolContext): Promise<ToolOutput>;
}

export interface Tool extends Required<ToolDefinition<unknown>> {
  /** The schema, as JSON Schema. */
  parameters: Record<string, unknown>;
}

export interface ToolResult {
  ok: boolean;
  /** The result, its digest if it is long, or what went wrong. */
  text: string;
  data?: unknown;
  /** Names the whole text of a long result, for `read_result`. */
  handle?: string;
  /** Such as `invalid_arguments`, `unknown_tool`, `refused`, `timeout` or `rate_limited`. */
  error?: { code: string; retryable: boolean };
}

/** What a run is waiting for. `id` is the approval's, the ledger entry's, or the question's key. */
export type Wait =
  | { kind: "approval"; id: string }
  | { kind: "unknown_outcome"; id: string }
  | { kind: "question"; id: string; question: string };

export type CallOutcome =
  { status: "done"; result: ToolResult } | { status: "waiting"; wait: Wait };

export interface CallOptions
  extends Pick<Call, "resume" | "summary" | "amounts">,
    Pick<Safeguards, "clear"> {
  /** With a customer, all that is stored is sealed. An effect at one place happens once. */
  place: Place;
  /** Overrules the tool's own rule. For code that the team configured, never for a model. */
  needsApproval?: boolean;
  budget?: Budget;
  /** A longer result is given in parts. Default 1,000. */
  resultTokens?: number | undefined;
  /** Stops a read. An effect that has begun is left to end, so that its outcome is known. */
  signal?: AbortSignal;
}

/** What a call of `write_file` does to the team's folder. */
export interface FileChange {
  path: string;
  text: string;
  replaces: boolean;
  /** The changed lines after + and -, with some around them. Left out where there are too many. */
  diff?: string | undefined;
}

export interface Toolbox {
  /** Adds tools of wiring's or of a library user's. */
  register(...tools: Tool[]): void;
  /** Every tool that can be used now. An MCP server that does not answer is left out. */
  list(): Promise<Tool[]>;
  /** An MCP server's name stands for all its tools. Throws an `InputError`, `unknown_tool`. */
  resolve(names: readonly string[]): Promise<Tool[]>;
  /** Throws as `resolve` does, but starts no MCP server, and so gives nothing for one's tools. */
  peek(name: string): Tool | undefined;
  /** The one way to call a tool. A failure is a result; only an abort or a spent budget throws. */
  call(tool: Tool, args: unknown, options: CallOptions): Promise<CallOutcome>;
  /** Reasons, acts and observes. Call it again with the same place to resume. */
  loop(request: LoopRequest): Promise<LoopOutcome>;
  /** Whether a toolbox with these settings may borrow it: it is registered, or the same MCP server's. */
  lends(name: string, settings: ToolsSettings): boolean;
  /** For the person who is to approve a call. Nothing, unless it writes a file. */
  fileChangeOf(call: Pick<Call, "action" | "args">): Promise<FileChange | undefined>;
  checks(): ServiceCheck[];
  close(): Promise<void>;
}

export interface LoopRequest extends Pick<CallOptions, "resume" | "signal" | "resultTokens"> {
  /** Its records are named `<place.name>/…`. A fresh attempt needs another name. */
  place: Place;
  model: ChatModel;
  /** For the usage record, such as `task.step`. */
  purpose: string;
  instructions: string;
  /** The work to do, or the conversation so far. */
  messages: ChatMessage[];
  /** Nothing else can be called, but `read_result` once a result was long. */
  tools: Tool[];
  /** Each model call takes one step of it. What is replayed takes none. */
  budget: Budget;
  /** Model calls. The last is told to answer. Default 12. */
  maxTurns?: number;
  maxOutputTokens?: number;
  /** With JSON commands, the first must be a tool call: a weak model would rather guess. */
  toolFirst?: boolean;
  /** Sees each answer, again on resumption. What it returns goes back to the model, which goes on. */
  review?: (answer: {
    text: string;
    observations: Observation[];
    place: Place;
  }) => Promise<string | undefined>;
  observe?: (event: LoopEvent) => void | Promise<void>;
}

export interface Observation {
  tool: string;
  args: unknown;
  result: ToolResult;
}

/** A resumed loop tells its events again, under the same keys. */
export type LoopEvent = { key: string } & (
  | { type: "thought"; text: string }
  | { type: "call"; tool: string; args: unknown }
  | ({ type: "result" } & Observation)
);

export type StopReason = "budget" | "turns" | "repeated_failure" | "no_answer";

export type LoopEnding =
  /** `truncated`: the token limit cut the answer short, and `text` is its whole sentences. */
  | { status: "done"; text: string; truncated?: true }
  | { status: "waiting"; wait: Wait }
  | { status: "stopped"; reason: StopReason; message: string };

/** A model that is down throws its `ServiceError` instead, and an abort its reason. */
export type LoopOutcome = LoopEnding & { observations: Observation[] };
