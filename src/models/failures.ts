import { ServiceError } from "../errors.js";
import type { Endpoint } from "./endpoint.js";

interface Diagnosis {
  problem: string;
  fix: (endpoint: Endpoint) => string;
  /** The same request may succeed later. */
  passing?: true;
  /** The fault lies with this one request, and says nothing of the service's health. */
  ofRequest?: true;
  /** The fix names an address or a key, which a program's own model keeps to itself. */
  ofSetup?: true;
}

const SHORTEST_KEY = 5;

const lookAtServer = (): string =>
  "If it goes on, look at the server's log or status page, or use another model.";

const checkOwnModel = ({ setting }: Endpoint): string =>
  `Check how ${setting}.model was made: its name, its address and its key.`;

const DIAGNOSES = {
  key_missing: {
    problem: "has no key",
    fix: ({ keyEnv }) => `Set ${keyEnv} in the environment or in the workspace's .env.`,
  },
  key_malformed: {
    problem: "has a key with a space or another character that no key has",
    fix: ({ keyEnv }) => `Copy the key into ${keyEnv} again.`,
  },
  key_refused: {
    problem: "refused the key",
    fix: ({ keyEnv, setting }) =>
      keyEnv
        ? `Check ${keyEnv}, and that the key may use this model at this address.`
        : `Put the key in an environment variable, and name that in ${setting}.keyEnv.`,
    ofSetup: true,
  },
  no_credit: { problem: "says that the account has no credit", fix: () => "Top the account up." },
  not_found: {
    problem: "was not found",
    fix: ({ setting, settings }) =>
      settings.provider === "openai" && settings.url
        ? `Check ${setting}.model and its url. Another maker's server is provider openai-compatible.`
        : `Check ${setting}.model, and ${setting}.url, which usually ends in /v1.`,
    ofSetup: true,
  },
  unreachable: {
    problem: "cannot be reached",
    fix: ({ setting }) => `Start the server, or check ${setting}.url and the network.`,
    ofSetup: true,
    passing: true,
  },
  timeout: {
    problem: "did not answer in time",
    fix: ({ setting }) => `If it is only slow, raise ${setting}.timeoutSeconds.`,
    passing: true,
  },
  rate_limited: {
    problem: "is limiting requests",
    fix: () => "Wait, or raise the account's rate limit.",
    passing: true,
  },
  unavailable: { problem: "failed", fix: lookAtServer, passing: true },
  cut_short: { problem: "broke off in mid-answer", fix: lookAtServer, passing: true },
  empty: { problem: "sent an empty answer", fix: lookAtServer, passing: true },
  unreadable: {
    problem: "sent something that is not this API's answer",
    fix: ({ setting }) => `Check that ${setting}.url is the API's address, usually ending in /v1.`,
    ofSetup: true,
    passing: true,
  },
  too_long: {
    problem: "cannot take so long a request",
    fix: () => "Give the server a larger context, or choose a model that has one.",
    ofRequest: true,
  },
  out_of_tokens: {
    problem: "used up its tokens before it had answered",
    fix: ({ setting }) => `Raise ${setting}.maxOutputTokens, or turn its thinking off.`,
    ofRequest: true,
  },
  declined: {
    problem: "declined the request under its own content rules",
    fix: () => "Word it differently, or use another model.",
    ofRequest: true,
  },
  rejected: {
    problem: "rejected the request",
    fix: ({ setting }) => `Check the settings under ${setting}.`,
    ofRequest: true,
  },
  not_a_picture: {
    problem: "sent no PNG, JPEG or WebP picture of up to 32 MB",
    fix: ({ setting }) => `Ask for one of those through ${setting}.extraBody.`,
    ofRequest: true,
  },
  invalid_output: {
    problem: "did not write the JSON that was asked for",
    fix: () => "If it goes on, choose a stronger model.",
    ofRequest: true,
  },
} satisfies Record<string, Diagnosis>;

export type FailureKind = keyof typeof DIAGNOSES;

interface FailureDetails {
  status?: number;
  said?: string;
  retryAfterMs?: number;
}

export class ModelError extends ServiceError {
  readonly kind: FailureKind;
  /** The two halves of the message, the first without the model's name. */
  readonly problem: string;
  readonly fix: string;
  readonly ofRequest: boolean;
  readonly retryAfterMs: number | undefined;
  readonly #said: string;

  constructor(kind: FailureKind, endpoint: Endpoint, evidence: FailureDetails = {}) {
    const { problem, passing, ofRequest, ...diagnosis }: Diagnosis = DIAGNOSES[kind];
    const fix = endpoint.ownModel && diagnosis.ofSetup ? checkOwnModel : diagnosis.fix;
    const which = `${endpoint.setting} (${endpoint.settings.model} at ${endpoint.url})`;
    const status = evidence.status ? ` (HTTP ${evidence.status})` : "";
    const more = evidence.said && !endpoint.ownModel ? " `rapport doctor` tells more." : "";
    super(`model_${kind}`, `${which} ${problem}${status}.`, {
      fix: fix(endpoint) + more,
      retryable: passing,
    });
    this.kind = kind;
    this.problem = `This model, at ${endpoint.url}, ${problem}${status}.`;
    this.fix = fix(endpoint);
    this.ofRequest = ofRequest ?? false;
    this.retryAfterMs = evidence.retryAfterMs;
    const said = evidence.said ?? "";
    // A dummy key such as "x" is no secret, and masking it would garble what we learn from.
    const { key = "" } = endpoint;
    this.#said = key.length >= SHORTEST_KEY ? said.replaceAll(key, "[key]") : said;
  }

  /** The server's own words. They may quote a customer, so they are never logged or stored. */
  get said(): string {
    return this.#said;
  }
}

export function failedAs(error: unknown, ...kinds: FailureKind[]): error is ModelError {
  return error instanceof ModelError && kinds.includes(error.kind);
}
