import type { StreamedEvent } from "../../src/server/api.js";
import { isPassing, Outbox, type Outgoing, type Written } from "./outbox.js";
import { followStream } from "./shared/event-stream.js";
import { RequestError, type Result } from "./shared/request.js";
import { EMPTY_TRANSCRIPT, withEvent } from "./shared/transcript.js";
import type { Visitor } from "./visitor.js";

const RECONNECT_MS = 3000;
const TYPING_EVERY_MS = 1000;

export type Profile = Result<"GET /api/v1/agents/{agent}/widget">;

/** One customer's conversation with one agent. It knows nothing of how it is shown. */
export class Chat {
  readonly visitor: Visitor;
  readonly agent: string;
  /** Unknown until the server has answered. */
  profile: Profile | undefined;
  transcript = EMPTY_TRANSCRIPT;
  connection: "fine" | "lost" | "refused" = "fine";
  onChange = (): void => {};
  /** What is remembered may have changed. */
  onMemoryChange = (): void => {};
  onIdentityChange = (): void => {};
  onRefused = (_message: Written, _error: Error): void => {};

  readonly #language: string;
  readonly #scope: () => string | undefined;
  readonly #outbox: Outbox;
  #customer: string | undefined;
  #conversation = "";
  #following: AbortController | undefined;
  #typedAt = 0;

  constructor(visitor: Visitor, agent: string, language: string, scope: () => string | undefined) {
    this.visitor = visitor;
    this.agent = agent;
    this.#language = language;
    this.#scope = scope;
    this.#outbox = new Outbox({
      post: (message) => this.#post(message),
      onRefused: (message, error) => this.onRefused(message, error),
    });
  }

  get pending(): Outgoing[] {
    return this.#outbox.missingFrom(this.transcript);
  }

  get lastOffset(): number {
    return this.transcript.events.at(-1)?.offset ?? 0;
  }

  /** Nothing is asked of the server before this. */
  start(): void {
    // With no conversation yet, another tab may have begun one.
    if (!this.#conversation || this.connection === "refused") this.reload();
  }

  /** Reads the conversation again from its start. */
  reload(): void {
    this.#following?.abort();
    this.#following = new AbortController();
    const { signal } = this.#following;
    this.#follow(signal).catch((error: Error) => this.#recover(error, signal));
  }

  identityChanged(): void {
    this.visitor.renew();
    this.transcript = EMPTY_TRANSCRIPT;
    this.onIdentityChange();
    if (this.#following) this.reload();
  }

  send(message: Written): void {
    this.#typedAt = 0;
    this.#outbox.add({ ...message, scope: this.#scope() || undefined, after: this.lastOffset });
    this.onChange();
  }

  /** The server then holds a reply under way, briefly, for the rest of the thought. */
  typing(): void {
    if (!this.#conversation || Date.now() - this.#typedAt < TYPING_EVERY_MS) return;
    this.#typedAt = Date.now();
    const params = { id: this.#conversation };
    // A lost signal costs only the pause.
    this.visitor.call("POST /api/v1/conversations/{id}/typing", { params }).catch(() => {});
  }

  vote(turn: string, vote: "up" | "down"): Promise<void> {
    const params = { id: this.#conversation, turn };
    return this.visitor.call("PUT /api/v1/conversations/{id}/turns/{turn}/vote", {
      params,
      body: { vote },
    });
  }

  rate(score: number, comment?: string): Promise<void> {
    const params = { id: this.#conversation };
    return this.visitor.call("PUT /api/v1/conversations/{id}/rating", {
      params,
      body: { score, comment },
    });
  }

  async erase(): Promise<void> {
    const params = { customer: await this.visitor.customer() };
    await this.visitor.call("DELETE /api/v1/customers/{customer}", { params });
    this.#following?.abort();
    this.#following = undefined;
    this.#customer = undefined;
    this.visitor.forget();
    this.#outbox.clear();
    this.transcript = EMPTY_TRANSCRIPT;
    this.reload();
    this.onChange();
  }

  async #follow(signal: AbortSignal): Promise<void> {
    const { visitor, agent } = this;
    const [customer, { conversation }, profile] = await Promise.all([
      visitor.customer(),
      visitor.call("GET /api/v1/agents/{agent}/conversation", { params: { agent } }),
      visitor.call("GET /api/v1/agents/{agent}/widget", {
        params: { agent },
        query: { language: this.#language },
      }),
    ]);
    if (signal.aborted) return;
    if (this.#customer && this.#customer !== customer) this.#outbox.clear();
    this.#customer = customer;
    const id = conversation?.id ?? "";
    // A first message stays on the screen until the conversation that it began shows it.
    if (this.#conversation) this.#outbox.dropAccepted();
    this.#conversation = id;
    this.profile = profile;
    this.transcript = EMPTY_TRANSCRIPT;
    this.#outbox.restore(`${agent}.${customer}`);
    // The first message begins a conversation, and `#post` then comes back here.
    if (!id) return this.#connectionIs("fine");
    await followStream<StreamedEvent>({
      open: (sending) =>
        visitor.send("GET /api/v1/conversations/{id}/events", { params: { id } }, sending),
      signal,
      onData: (event) => this.#receive(event),
      onConnection: (connected) => this.#connectionIs(connected ? "fine" : "lost"),
    });
  }

  #receive(event: StreamedEvent): void {
    if (event.type === "cleared" || event.type === "erased") this.reload();
    if (event.type === "forgotten") this.#outbox.dropAccepted();
    if (event.type !== "draft") this.onMemoryChange();
    this.transcript = withEvent(this.transcript, event);
    this.onChange();
  }

  #recover(error: Error, signal: AbortSignal): void {
    if (signal.aborted) return;
    // Staff may have merged or erased the customer, and the conversation with them.
    const mayPass =
      isPassing(error) ||
      (error instanceof RequestError &&
        (error.status === 429 || error.code === "unknown_conversation"));
    if (mayPass) setTimeout(() => signal.aborted || this.reload(), RECONNECT_MS);
    else console.error(`Rapport: ${error.message}`);
    this.#connectionIs(mayPass ? "lost" : "refused");
  }

  #connectionIs(state: Chat["connection"]): void {
    this.connection = state;
    this.onChange();
  }

  async #post({ id, text, files, choice, scope }: Outgoing): Promise<void> {
    // What one customer wrote is never sent as the next. It waits, and `#follow` drops it.
    const sender = await this.visitor.customer();
    if (this.#customer && this.#customer !== sender) throw new RequestError(0);
    const { conversation } = await this.visitor.call("POST /api/v1/agents/{agent}/messages", {
      params: { agent: this.agent },
      body: { id, text, files: files?.map((file) => file.id), choice, scope, wait: false },
    });
    if (conversation !== this.#conversation) this.reload();
  }
}
