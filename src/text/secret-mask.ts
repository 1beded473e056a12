import { createHash } from "node:crypto";
import { findSecrets, type Secret } from "./secrets.js";
import { replaceRanges } from "./spans.js";

const PLACEHOLDER = /\[(?:card|id) [a-z]{4}\]/g;
/** A shorter secret, such as a CVV, is also part of many harmless numbers. */
const SHORTEST_RECOGNISED = 6;

/**
 * Hides secrets from a model. A card or identity number gets a placeholder that can be turned back,
 * so the model can pass it to a tool without seeing it. A password or key is gone for good.
 */
export class SecretMask {
  readonly #salt: string;
  readonly #placeholders = new Map<string, string>();

  /** `typed` is what the customer wrote. The same `salt` gives the same placeholders. */
  constructor(salt: string, typed: readonly string[]) {
    this.#salt = salt;
    for (const secret of typed.flatMap(findSecrets)) this.#placeholderOf(secret);
  }

  /** For the customer's own words. */
  hide(text: string): string {
    return this.#hiding(text, findSecrets(text));
  }

  /** For the team's words and tools' results, where a password may be the Wi-Fi's. */
  hideInOurs(text: string): string {
    return this.#hiding(
      text,
      findSecrets(text).filter(({ type }) => type !== "password"),
    );
  }

  /** Hides only the secrets that have been seen before, wherever they are repeated. */
  hideRepeats(text: string): string {
    return [...this.#placeholders]
      .filter(([secret]) => secret.length >= SHORTEST_RECOGNISED)
      .reduce((rest, [secret, placeholder]) => rest.replaceAll(secret, placeholder), text);
  }

  /** `hideRepeats`, for every text and number in a JSON value. */
  hideRepeatsIn(value: unknown): unknown {
    const hidden = (_: string, item: unknown) => {
      if (typeof item !== "string" && typeof item !== "number") return item;
      const text = this.hideRepeats(String(item));
      return text === String(item) ? item : text;
    };
    return JSON.parse(JSON.stringify(value), hidden);
  }

  reveal(text: string): string {
    const secretOf = (placeholder: string): string =>
      [...this.#placeholders].find(([, each]) => each === placeholder)?.[0] ?? placeholder;
    return text.replace(PLACEHOLDER, secretOf);
  }

  /** `reveal`, for every text in a JSON value. */
  revealIn(value: unknown): unknown {
    const revealed = (_: string, item: unknown) =>
      typeof item === "string" ? this.reveal(item) : item;
    return JSON.parse(JSON.stringify(value ?? null), revealed);
  }

  #hiding(text: string, secrets: Secret[]): string {
    return this.hideRepeats(replaceRanges(text, secrets, (secret) => this.#placeholderOf(secret)));
  }

  #placeholderOf({ type, text }: Secret): string {
    const mayReturn = type === "card" || type === "id";
    const placeholder = mayReturn ? `[${type} ${this.#tagOf(text)}]` : `[${type}]`;
    if (!this.#placeholders.has(text)) this.#placeholders.set(text, placeholder);
    return placeholder;
  }

  /** Letters, so that no check takes the tag for a figure. */
  #tagOf(secret: string): string {
    const hash = createHash("sha256").update(this.#salt).update(secret).digest();
    return String.fromCharCode(...hash.subarray(0, 4).map((byte) => 97 + (byte % 26)));
  }
}
