import type { JSONSchema7 } from "@ai-sdk/provider";
import { z } from "zod";
import { definePrompt, type RenderPrompt } from "../../workspace/prompts.js";
import { failedAs, ModelError } from "../failures.js";
import type { ChatMessage, ChatRequest, ObjectRequest, ObjectResult } from "../types.js";
import { type Answer, type ChatClient, USUAL_OUTPUT_TOKENS } from "./client.js";
import { findJson } from "./find-json.js";
import type { JsonMode } from "./quirks.js";

const MODES: JsonMode[] = ["schema", "object", "prompt"];

const answerPrompt = definePrompt(
  "json-answer",
  new URL("./prompts/json-answer.md", import.meta.url),
  ["schema"],
);
const repairPrompt = definePrompt(
  "json-repair",
  new URL("./prompts/json-repair.md", import.meta.url),
  ["problem"],
);

interface Shape {
  json: JSONSchema7;
  /** Services want an object at the root, so any other value is asked for as `result`. */
  wrapped: boolean;
}

const shapes = new WeakMap<z.ZodType, Shape>();

/** Asks for JSON and validates it. A wrong answer is shown its fault, and gets one more try. */
export async function askForObject<T>(
  client: ChatClient,
  request: ObjectRequest<T>,
  prompt: RenderPrompt,
): Promise<Omit<ObjectResult<T>, "usage">> {
  const shape = shapeOf(request.schema);
  // In every mode: most servers never show the schema to the model, and some ignore it altogether.
  const instruction = prompt(answerPrompt, { schema: JSON.stringify(shape.json) });
  const asked = { ...request, system: [request.system, instruction].filter(Boolean).join("\n\n") };

  const first = await inStrictestMode(client, asked, shape);
  const reading = read(first, request.schema, shape);
  if ("value" in reading) return { value: reading.value, model: first.model };

  const correction: ChatMessage[] = [
    { role: "assistant", text: first.text },
    { role: "user", text: prompt(repairPrompt, reading) },
  ];
  const again = first.truncated
    ? { ...asked, maxOutputTokens: 2 * (request.maxOutputTokens ?? USUAL_OUTPUT_TOKENS) }
    : { ...asked, messages: [...request.messages, ...correction] };
  const second = await inStrictestMode(client, again, shape);
  const repaired = read(second, request.schema, shape);
  if ("value" in repaired) return { value: repaired.value, model: second.model };
  const kind = second.truncated ? "out_of_tokens" : "invalid_output";
  throw new ModelError(kind, client.connection.endpoint, { said: repaired.problem });
}

async function inStrictestMode(
  client: ChatClient,
  request: ChatRequest,
  shape: Shape,
): Promise<Answer> {
  const { jsonModes } = client.quirks;
  const formats = {
    schema: { type: "json", schema: shape.json },
    object: { type: "json" },
    prompt: undefined,
  } as const;
  const strictest = jsonModes.get(request.purpose) ?? client.connection.endpoint.preset.json;
  let rejection: unknown;
  for (const mode of MODES.slice(MODES.indexOf(strictest))) {
    try {
      const answer = await client.complete({ ...request, format: formats[mode] });
      jsonModes.set(request.purpose, mode);
      return answer;
    } catch (error) {
      if (!failedAs(error, "rejected")) throw error;
      rejection = error;
    }
  }
  throw rejection;
}

function shapeOf(schema: z.ZodType): Shape {
  const known = shapes.get(schema);
  if (known) return known;
  const plain = jsonSchemaOf(schema);
  const wrapped = plain.type !== "object";
  const shape = { json: wrapped ? jsonSchemaOf(z.object({ result: schema })) : plain, wrapped };
  shapes.set(schema, shape);
  return shape;
}

function jsonSchemaOf(schema: z.ZodType): JSONSchema7 {
  const { $schema, ...json } = z.toJSONSchema(schema, { io: "input", target: "draft-7" });
  return json as JSONSchema7;
}

function read<T>(
  answer: Answer,
  schema: z.ZodType<T>,
  shape: Shape,
): { value: T } | { problem: string } {
  let problem: string | undefined;
  for (const json of candidatesIn(answer)) {
    // Models write null for a field that they mean to leave out.
    for (const written of [JSON.parse(json), JSON.parse(json, (_, value) => value ?? undefined)]) {
      const inside = shape.wrapped && written?.result !== undefined;
      const parsed = schema.safeParse(inside ? written.result : written);
      if (parsed.success) return { value: parsed.data };
      problem ??= z.prettifyError(parsed.error);
    }
  }
  return { problem: problem ?? "It holds no valid JSON." };
}

/** Amid prose that was cut off, JSON may be a draft in thinking that never reached its end. */
function candidatesIn({ text, truncated }: Answer): string[] {
  const opensWithJson = /^(```\w*\s*)?[{[]/.test(text);
  return truncated && !opensWithJson ? [] : findJson(text);
}
