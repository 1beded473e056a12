import { z } from "zod";
import type { ChatMessage, ChatModel, ChatRequest, ToolCall } from "../../models/index.js";
import { definePrompt, type RenderPrompt } from "../../workspace/index.js";
import type { Manual, Tool, ToolResult } from "../types.js";

/** What the model does in one turn. With no calls, `text` is its answer; else its thought. */
export interface Move {
  text: string;
  calls: ToolCall[];
  reasoning?: string;
  /** The token limit ended `text`, perhaps in mid-sentence. */
  truncated?: boolean;
}

/** What a model is told of a tool. */
export type OfferedTool = Pick<Tool, "name" | "manual" | "parameters">;

export interface Turn extends Omit<ChatRequest, "system" | "tools"> {
  instructions: string;
  tools: OfferedTool[];
  /** What this turn is for. */
  expects: "call" | "answer" | "either";
}

/** How a model is asked for a move, and how it is shown that move and its results afterwards. */
export interface Dialect {
  ask(turn: Turn): Promise<Move>;
  retell(move: Move, results: ToolResult[]): ChatMessage[];
}

export const FINISH = "finish";
const MOST_THOUGHT_CHARACTERS = 600;

const promptFile = (name: string) => new URL(`./prompts/${name}.md`, import.meta.url);
const nativePrompt = definePrompt("tools-native", promptFile("tools-native"), ["instructions"]);
const answerPrompt = definePrompt("tools-answer", promptFile("tools-answer"), []);
const commandsPrompt = definePrompt("tools-commands", promptFile("tools-commands"), [
  "instructions",
  "tools",
]);

export function dialectOf(model: ChatModel, prompt: RenderPrompt): Dialect {
  const dialect = model.nativeTools ? nativeCalls(model, prompt) : jsonCommands(model, prompt);
  return {
    ...dialect,
    ask(turn) {
      if (turn.expects !== "answer") return dialect.ask(turn);
      const last: ChatMessage = { role: "user", text: prompt(answerPrompt, {}) };
      return dialect.ask({ ...turn, messages: [...turn.messages, last] });
    },
  };
}

function nativeCalls(model: ChatModel, prompt: RenderPrompt): Dialect {
  return {
    async ask({ instructions, tools, expects: _, ...request }) {
      const { text, toolCalls, reasoning, truncated } = await model.generate({
        ...request,
        system: prompt(nativePrompt, { instructions }),
        // Also on the last turn: some services refuse a history of calls without their tools.
        tools: tools.map(({ name, manual, parameters }) => ({
          name,
          parameters,
          description: [briefOf(manual), ...manual.errors].join("\n"),
        })),
      });
      return { text, calls: toolCalls, reasoning, truncated };
    },
    retell: ({ text, calls, reasoning }, results) => [
      { role: "assistant", text, toolCalls: calls, reasoning },
      ...calls.map(({ id, name }, index): ChatMessage => {
        return { role: "tool", callId: id, name, text: wordingOf(results[index]) };
      }),
    ],
  };
}

function jsonCommands(model: ChatModel, prompt: RenderPrompt): Dialect {
  return {
    // A command is JSON, which nobody is to watch being written.
    async ask({ instructions, tools, expects, onText, onReset, ...request }) {
      if (expects === "answer" || tools.length === 0) {
        const schema = z.object({ answer: z.string() });
        const { value } = await model.object({ ...request, system: instructions, schema });
        return { text: value.answer, calls: [] };
      }
      const manuals = tools.map(({ name, manual }) => `- ${name}: ${briefOf(manual)}`);
      const { value } = await model.object({
        ...request,
        system: prompt(commandsPrompt, { instructions, tools: manuals.join("\n") }),
        schema: commandSchema(tools, expects),
      });
      const { tool, args } = value.command;
      if (tool === FINISH) return { text: answerIn(args), calls: [] };
      return { text: value.thought, calls: [{ id: "command", name: tool, input: args }] };
    },
    retell: ({ text, calls }, results) =>
      calls.flatMap(({ name, input }, index): ChatMessage[] => [
        {
          role: "assistant",
          text: JSON.stringify({ thought: text, command: { tool: name, args: input } }),
        },
        { role: "user", text: `Result of ${name}:\n${wordingOf(results[index])}` },
      ]),
  };
}

/**
 * A server that can constrain its output is given each tool's exact arguments. What comes back is
 * read loosely, so that wrong arguments reach the model as a result, like any other failure.
 */
function commandSchema(tools: OfferedTool[], expects: Turn["expects"]) {
  const commands = tools.map(({ name, parameters }) => {
    // A reference would point at the wrong root once it is nested here.
    const args = JSON.stringify(parameters).includes('"$ref"')
      ? { type: "object" }
      : unbounded(parameters);
    return objectOf({ tool: { const: name }, args });
  });
  const finish = objectOf({
    tool: { const: FINISH },
    args: objectOf({ answer: { type: "string" } }),
  });
  return z.object({
    thought: z.string().meta({ maxLength: MOST_THOUGHT_CHARACTERS }),
    command: z
      .unknown()
      .meta({ anyOf: expects === "call" ? commands : [...commands, finish] })
      .pipe(z.object({ tool: z.string(), args: z.unknown().optional() })),
  });
}

/** llama.cpp drops the whole grammar over one large `maxLength`. The call still checks it. */
function unbounded(schema: Record<string, unknown>): Record<string, unknown> {
  return JSON.parse(JSON.stringify(schema), (key, value) =>
    key === "maxLength" && typeof value === "number" ? undefined : value,
  );
}

function objectOf(properties: Record<string, unknown>): Record<string, unknown> {
  return { type: "object", properties, required: Object.keys(properties) };
}

function answerIn(args: unknown): string {
  const answer = (args as { answer?: unknown } | null | undefined)?.answer ?? args ?? "";
  return typeof answer === "string" ? answer : JSON.stringify(answer);
}

function briefOf({ purpose, example }: Manual): string {
  return example ? `${purpose} Example: ${JSON.stringify(example)}` : purpose;
}

function wordingOf(result: ToolResult | undefined): string {
  return result?.error ? `Error (${result.error.code}): ${result.text}` : (result?.text ?? "");
}
