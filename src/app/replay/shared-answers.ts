import { createHash } from "node:crypto";
import { z } from "zod";
import type { ChatModel, ChatRequest, Models } from "../../models/index.js";

interface Kept {
  result: unknown;
  askedBy: Set<object>;
}

/**
 * Gives both sides of a replay the same answer to the same request. Where a draft does not change
 * what a model is asked, the model's chance cannot look like a change, and it is paid only once.
 */
export class SharedAnswers {
  readonly #kept = new Map<string, Kept>();
  /** A turn goes on without a model that fails, which would look like a change too. */
  failure: unknown;

  /** `settings` are those of the models, since one name can stand for two of them. */
  sharing(models: Models, settings: unknown): Models {
    const side = {};
    const share = (model: ChatModel): ChatModel => ({
      name: model.name,
      nativeTools: model.nativeTools,
      vision: model.vision,
      generate: (request) =>
        this.#once(side, keyOf(settings, request), () => model.generate(request)),
      object: (request) => {
        const schema = z.toJSONSchema(request.schema, { io: "input", unrepresentable: "any" });
        return this.#once(side, keyOf([settings, schema], request), () => model.object(request));
      },
    });
    return {
      ...models,
      chat(role) {
        const model = models.chat(role);
        return model && share(model);
      },
      requireChat: (role, job) => share(models.requireChat(role, job)),
      // A voice note's words are in its message already.
      transcription: () => undefined,
    };
  }

  /** Before a second run, which asks again only what the two sides asked differently. */
  forgetUnshared(): void {
    for (const [key, { askedBy }] of this.#kept) if (askedBy.size < 2) this.#kept.delete(key);
  }

  async #once<Result>(side: object, key: string, ask: () => Promise<Result>): Promise<Result> {
    try {
      const kept = this.#kept.get(key) ?? { result: await ask(), askedBy: new Set() };
      this.#kept.set(key, kept);
      kept.askedBy.add(side);
      return structuredClone(kept.result) as Result;
    } catch (error) {
      this.failure ??= error;
      throw error;
    }
  }
}

function keyOf(extra: unknown, { purpose, system, messages, tools }: ChatRequest): string {
  const hash = createHash("sha256");
  const withoutBytes = (_: string, value: unknown) => {
    const { bytes } = (value ?? {}) as { bytes?: unknown };
    return bytes instanceof Uint8Array ? void hash.update(bytes) : value;
  };
  const words = JSON.stringify([extra, purpose, system, messages, tools], withoutBytes);
  return hash.update(words).digest("base64");
}
