import type { RenderPrompt } from "../../workspace/prompts.js";
import { ModelError } from "../failures.js";
import type { ChatModel } from "../types.js";
import { tally } from "../usage.js";
import { AnswerStream } from "./answer-stream.js";
import type { ChatClient } from "./client.js";
import { askForObject } from "./structured.js";

export function chatModelOf(
  first: ChatClient,
  fallback: ChatClient | undefined,
  prompt: RenderPrompt,
): ChatModel {
  async function inTurn<T>(
    ask: (client: ChatClient) => Promise<T>,
    answerStream?: AnswerStream,
  ): Promise<T> {
    try {
      return await ask(first);
    } catch (error) {
      if (!fallback || !(error instanceof ModelError) || answerStream?.mayRestart === false)
        throw error;
      return ask(fallback);
    }
  }

  return {
    name: first.settings.model,
    vision: first.settings.vision,
    get nativeTools() {
      return first.quirks.nativeTools && (fallback?.quirks.nativeTools ?? true);
    },
    async generate(request) {
      const meter = tally(request.meter);
      const answerStream = request.onText && new AnswerStream(request);
      const answer = await inTurn(
        (client) => client.complete({ ...request, meter, answerStream }),
        answerStream,
      );
      return { ...answer, usage: meter.total };
    },
    async object(request) {
      const meter = tally(request.meter);
      const answer = await inTurn((client) => askForObject(client, { ...request, meter }, prompt));
      return { ...answer, usage: meter.total };
    },
  };
}
