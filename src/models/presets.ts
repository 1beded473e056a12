export interface Preset {
  protocol: "openai" | "anthropic" | "compatible";
  url?: string;
  /** The environment variable that usually holds the key. Absent where none is needed. */
  keyEnv?: string;
  /** The strictest way of asking for JSON that the service is known to take. */
  json: "schema" | "object";
  /** The request fields that turn thinking on or off. */
  thinking?: (on: boolean) => Record<string, unknown>;
  /** Texts in one embedding request. */
  batch: number;
  /** Runs on the team's own hardware, which is slower than a hosted service. */
  selfHosted?: true;
}

export const PROVIDERS = [
  "openai",
  "anthropic",
  "deepseek",
  "qwen",
  "ollama",
  "llama.cpp",
  "openai-compatible",
] as const;

export type Provider = (typeof PROVIDERS)[number];

export const PRESETS: Record<Provider, Preset> = {
  openai: {
    protocol: "openai",
    url: "https://api.openai.com/v1",
    keyEnv: "OPENAI_API_KEY",
    json: "schema",
    // A request holds 300,000 tokens at most.
    batch: 128,
  },
  anthropic: {
    protocol: "anthropic",
    url: "https://api.anthropic.com/v1",
    keyEnv: "ANTHROPIC_API_KEY",
    json: "schema",
    batch: 0,
  },
  deepseek: {
    protocol: "compatible",
    url: "https://api.deepseek.com/v1",
    keyEnv: "DEEPSEEK_API_KEY",
    json: "object",
    thinking: (on) => ({ thinking: { type: on ? "enabled" : "disabled" } }),
    batch: 0,
  },
  qwen: {
    protocol: "compatible",
    url: "https://dashscope.aliyuncs.com/compatible-mode/v1",
    keyEnv: "DASHSCOPE_API_KEY",
    json: "object",
    thinking: (on) => ({ enable_thinking: on }),
    batch: 10,
  },
  ollama: {
    protocol: "compatible",
    url: "http://localhost:11434/v1",
    json: "schema",
    thinking: (on) => (on ? {} : { reasoning_effort: "none" }),
    batch: 32,
    selfHosted: true,
  },
  "llama.cpp": {
    protocol: "compatible",
    url: "http://127.0.0.1:8080/v1",
    json: "schema",
    thinking: (on) => ({ chat_template_kwargs: { enable_thinking: on } }),
    batch: 32,
    selfHosted: true,
  },
  "openai-compatible": { protocol: "compatible", json: "schema", batch: 32 },
};
