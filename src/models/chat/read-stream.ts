import type { LanguageModelV3StreamPart } from "@ai-sdk/provider";
import type { Attempt } from "../connection.js";
import type { Completion } from "./completion.js";
import type { AnswerSink } from "./thinking.js";

/** Where nobody is `watching`, the text is added whole, as if it had not been streamed. */
export async function readStream(
  stream: ReadableStream<LanguageModelV3StreamPart>,
  attempt: Attempt,
  completion: Completion,
  watching: boolean,
): Promise<void> {
  let text = "";
  try {
    for await (const part of stream) {
      attempt.progress();
      if (part.type === "text-delta" && !watching) text += part.delta;
      else completion.add(part);
    }
  } catch (error) {
    completion.add({ type: "error", error: String(error) });
  }
  if (text) completion.addWholeText(text);
}

/** What the caller's own callback throws ends the call, and is not blamed on the model. */
export function guarded(sink: AnswerSink, attempt: Attempt): AnswerSink {
  const guard = (deliver: () => void): void => {
    try {
      if (!attempt.signal.aborted) deliver();
    } catch (error) {
      attempt.abort(error);
    }
  };
  return { text: (delta) => guard(() => sink.text(delta)), reset: () => guard(() => sink.reset()) };
}
