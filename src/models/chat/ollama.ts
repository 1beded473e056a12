// Ollama's OpenAI route cuts a prompt to a context as short as 4,096 tokens, and says nothing. Only
// its own route can be told how much room to make, and to refuse what does not fit.
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { estimateTokens } from "../../text/index.js";
import { isJson } from "./find-json.js";

const SMALLEST_CONTEXT = 16_384;
/** Our count of tokens is an estimate. */
const MARGIN = 1.25;

interface SentMessage {
  role: string;
  content: string | { text?: string; image_url?: { url: string } }[] | null;
  reasoning_content?: string;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
}

interface CompletionRequest {
  messages: SentMessage[];
  max_tokens?: number;
  reasoning_effort?: string;
  response_format?: { json_schema?: { schema: object } };
  options?: object;
  [field: string]: unknown;
}

interface OllamaPiece {
  message?: {
    content?: string;
    thinking?: string;
    tool_calls?: { id?: string; function: { name: string; arguments: object } }[];
  };
  done?: boolean;
  done_reason?: string;
  prompt_eval_count?: number;
  eval_count?: number;
  error?: string;
}

type Post = (url: string, json: string) => Promise<Response>;

/** Takes a request for a chat completion to `/api/chat`, and gives the answer in the same terms. */
export class OllamaRoute {
  /** It only grows, because each change makes Ollama load the model again. */
  #context = SMALLEST_CONTEXT;

  async complete(baseUrl: string, json: string, post: Post): Promise<Response> {
    const request: CompletionRequest = JSON.parse(json);
    const needed = estimateTokens(json) * MARGIN + (request.max_tokens ?? 0);
    let context = this.#context;
    while (context < needed) context *= 2;
    const url = `${baseUrl.replace(/\/v1$/, "")}/api/chat`;
    const response = await post(url, JSON.stringify(ollamaRequest(request, context)));
    if (!response.ok || !response.body) return response;
    this.#context = Math.max(this.#context, context);
    if (!request.stream) {
      return Response.json(completionOf((await response.json()) as OllamaPiece, "message", 0));
    }
    const events = eventsOf(response.body) as unknown as ReadableStream;
    return new Response(events, { headers: { "content-type": "text/event-stream" } });
  }
}

function ollamaRequest(request: CompletionRequest, context: number): object {
  const { messages, max_tokens, reasoning_effort, response_format, options, ...others } = request;
  const { temperature, top_p, seed, stop, frequency_penalty, presence_penalty, ...rest } = others;
  const sampling = { temperature, top_p, seed, frequency_penalty, presence_penalty };
  return {
    stream: false,
    truncate: false,
    shift: false,
    messages: messages.map((message) => ollamaMessage(message, messages)),
    format: response_format && (response_format.json_schema?.schema ?? "json"),
    think: reasoning_effort === "none" ? false : reasoning_effort,
    options: {
      ...sampling,
      stop: stop && [stop].flat(),
      num_ctx: context,
      num_predict: max_tokens,
      ...options,
    },
    ...rest,
  };
}

function ollamaMessage(message: SentMessage, all: SentMessage[]): object {
  const { role, content, reasoning_content, tool_calls, tool_call_id } = message;
  const callsBefore = all.slice(0, all.indexOf(message)).flatMap((each) => each.tool_calls ?? []);
  const parts = Array.isArray(content) ? content : [{ text: content ?? "" }];
  // Ollama takes bare base64, where OpenAI takes a data URL.
  const images = parts.flatMap(({ image_url }) => image_url?.url.split(",")[1] ?? []);
  return {
    role,
    content: parts.flatMap(({ text }) => text ?? []).join("\n"),
    images: images.length > 0 ? images : undefined,
    thinking: reasoning_content,
    tool_calls: tool_calls?.map(({ id, function: { name, arguments: written } }) => ({
      id,
      // Ollama takes only an object, and the call's result says what was wrong with anything else.
      function: {
        name,
        arguments: written.startsWith("{") && isJson(written) ? JSON.parse(written) : {},
      },
    })),
    tool_call_id,
    tool_name: callsBefore.findLast(({ id }) => id === tool_call_id)?.function.name,
  };
}

function completionOf(piece: OllamaPiece, field: "message" | "delta", callsBefore: number): object {
  const { message = {}, done, done_reason = "stop", prompt_eval_count, eval_count, error } = piece;
  if (error) return { error: { message: error } };
  const tool_calls = message.tool_calls?.map((call, at) => ({
    index: callsBefore + at,
    id: call.id ?? `call_${callsBefore + at}`,
    type: "function",
    function: { name: call.function.name, arguments: JSON.stringify(call.function.arguments) },
  }));
  const said = { content: message.content, reasoning_content: message.thinking, tool_calls };
  return {
    choices: [{ index: 0, [field]: said, finish_reason: done ? done_reason : null }],
    usage: done ? { prompt_tokens: prompt_eval_count, completion_tokens: eval_count } : undefined,
  };
}

/** Ollama streams one JSON object a line. */
async function* eventsOf(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let calls = 0;
  // After a bad line nobody reads any more, and the abort that follows must not go unhandled.
  const input = Readable.from(body).on("error", () => {});
  for await (const line of createInterface({ input })) {
    if (!line) continue;
    const piece: OllamaPiece = JSON.parse(line);
    yield Buffer.from(`data: ${JSON.stringify(completionOf(piece, "delta", calls))}\n\n`);
    calls += piece.message?.tool_calls?.length ?? 0;
  }
}
