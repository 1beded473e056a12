import { setTimeout as sleep } from "node:timers/promises";
import { question } from "../support/hotel.js";
import { type Failure, MESSAGES_PATH, posting, type Server } from "../support/serve.js";

const MESSAGES_A_CUSTOMER = 3;
const RETRY_MS = 200;

export interface Acknowledged {
  conversation: string;
  offset: number;
  text: string;
  /** The process that took it. */
  pid: number;
}

/**
 * Customers who write a few messages without waiting for replies, and leave. A message that is not
 * acknowledged is sent again under the same id, as the widget does.
 */
export class Traffic {
  readonly acknowledged: Acknowledged[] = [];
  /** How each attempt failed. */
  readonly refusals: string[] = [];
  readonly #servers: () => Server[];
  readonly #pauseMs: number;
  readonly #lanes: Promise<void>[];
  #customers = 0;
  #messages = 0;
  #requests = 0;
  #stopped = false;

  constructor(servers: () => Server[], { atOnce = 16, pauseMs = 300 } = {}) {
    this.#servers = servers;
    this.#pauseMs = pauseMs;
    this.#lanes = Array.from({ length: atOnce }, () => this.#lane());
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all(this.#lanes);
  }

  async #lane(): Promise<void> {
    while (!this.#stopped) {
      const customer = `c${this.#customers++}`;
      for (let sent = 0; sent < MESSAGES_A_CUSTOMER; sent++) {
        const number = this.#messages++;
        const message = { customer, id: String(number), ...question(number), wait: false };
        while (!this.#stopped && !(await this.#send(message))) await sleep(RETRY_MS);
        await sleep(2 * Math.random() * this.#pauseMs);
      }
    }
  }

  async #send(message: { text: string }): Promise<boolean> {
    const servers = this.#servers();
    const server = servers[this.#requests++ % servers.length];
    if (!server) return false;
    try {
      const response = await server.fetch(MESSAGES_PATH, posting(message));
      const body = (await response.json()) as Acknowledged & Failure;
      if (response.ok) this.acknowledged.push({ ...body, text: message.text, pid: server.pid });
      else this.refusals.push(`${response.status} ${body.error?.code}`);
      return response.ok;
    } catch {
      this.refusals.push("cut off");
      return false;
    }
  }
}
