import { type Saved, saved } from "./saved.js";
import {
  type AnyInput,
  type Args,
  type Endpoint,
  RequestError,
  type Result,
  resultOf,
  type Sending,
  send,
} from "./shared/request.js";

type Identity = Result<"POST /api/v1/visitors">;

/** Calls the server as this browser's customer. */
export class Visitor {
  readonly server: string;
  readonly #vouch: () => string | undefined;
  /** Only an anonymous token is kept, so signing out of the site leaves nothing behind. */
  readonly #anonymousToken: Saved<string>;
  #identity: Promise<Identity> | undefined;

  constructor(server: string, vouch: () => string | undefined) {
    this.server = server;
    this.#vouch = vouch;
    this.#anonymousToken = saved("localStorage", `token.${server}`);
  }

  async customer(): Promise<string> {
    return (await this.#identify()).customer;
  }

  /** The next call asks the server again who this is. */
  renew(): void {
    this.#identity = undefined;
  }

  forget(): void {
    this.#anonymousToken.set(undefined);
    this.renew();
  }

  async call<E extends Endpoint>(endpoint: E, ...[input]: Args<E>): Promise<Result<E>> {
    return resultOf<E>(await this.send(endpoint, input as AnyInput));
  }

  async send(
    endpoint: Endpoint,
    input: AnyInput,
    { headers, signal }: Sending = {},
  ): Promise<Response> {
    const attempt = async (): Promise<Response> => {
      const authorization = `Bearer ${(await this.#identify()).token}`;
      return send(endpoint, input, {
        server: this.server,
        headers: { ...headers, authorization },
        signal,
      });
    };
    return attempt().catch((error) => {
      if (!(error instanceof RequestError && error.status === 401)) throw error;
      this.renew();
      return attempt();
    });
  }

  #identify(): Promise<Identity> {
    this.#identity ??= this.#askWho().catch((error) => {
      this.renew();
      throw error;
    });
    return this.#identity;
  }

  async #askWho(): Promise<Identity> {
    const body = { token: this.#anonymousToken.get(), vouch: this.#vouch() || undefined };
    const response = await send("POST /api/v1/visitors", { body }, { server: this.server });
    const identity = await resultOf<"POST /api/v1/visitors">(response);
    this.#anonymousToken.set(identity.vouched ? undefined : identity.token);
    return identity;
  }
}
