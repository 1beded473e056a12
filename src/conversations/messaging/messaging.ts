import { DAY_MS } from "../../durations.js";
import { NotFoundError } from "../../errors.js";
import { BadSignatureError, type Channel, type HookRequest } from "../../messaging/index.js";
import type { ServiceCheck } from "../../models/index.js";
import type { Customer, Tx } from "../../store/types.js";
import type { Delivery } from "../delivery/delivery.js";
import type { Desk } from "../desk/desk.js";
import type { Parts } from "../parts.js";
import type { Ratings } from "../ratings/ratings.js";
import { sendingOf } from "./channel-states.js";
import { Feeds } from "./inbound/feeds.js";
import { defineReadJob } from "./inbound/read-inbound.js";
import { pruneSeen, storeInbound } from "./inbound/store-inbound.js";
import { type Deliveries, deliveriesOf, sendAgain } from "./outbox/deliveries.js";
import { defineStoredMailJob } from "./outbox/left-address.js";
import { defineSendJob } from "./outbox/send-job.js";
import { reachOut } from "./outreach.js";
import { UNFINISHED } from "./tables.js";

const CHECK_MS = 20_000;

export interface ChannelStatus {
  name: string;
  type: string;
  agent: string;
  /** `unused`: nothing has come or gone yet. */
  state: "working" | "failing" | "unused";
  hasWebhook: boolean;
  workedAt: number | null;
  lastError: { message: string; at: number } | null;
  /** Replies that have yet to go out. */
  waiting: number;
}

/** Joins the channels' adapters to conversations: what comes in, and the outbox. */
export class Messaging {
  readonly #parts: Parts;
  readonly feeds: Feeds;

  constructor(parts: Parts, delivery: Delivery, desk: Desk, ratings: Ratings) {
    this.#parts = parts;
    this.feeds = new Feeds(parts);
    defineReadJob({ ...parts, delivery, staff: desk, ratings });
    defineSendJob(parts);
    defineStoredMailJob(parts);
    parts.jobs.schedule("messaging.prune", DAY_MS, () => pruneSeen(parts));
  }

  /** Verifies and stores what a service sent, and gives the body of the 200 that acknowledges it. */
  async webhook(name: string, request: HookRequest): Promise<string> {
    const { channels, channelStates, runtime } = this.#parts;
    const channel = channels.get(name);
    if (!channel?.adapter.webhook) {
      throw new NotFoundError("unknown_channel", `No channel "${name}" takes webhooks.`);
    }
    const {
      events,
      answer = "",
      pull,
    } = await channel.adapter.webhook(request).catch((error) => {
      // Anyone can send one, so it is logged and never stored.
      if (error instanceof BadSignatureError) runtime.log.warn({ channel: name }, error.message);
      throw error;
    });
    await storeInbound(this.#parts, channel, events);
    if (pull !== undefined) await this.feeds.pullSoon(name, pull);
    await channelStates.worked(name);
    return answer;
  }

  reachOut(
    tx: Tx,
    customer: Customer,
    note: { text: string; author: string },
  ): ReturnType<typeof reachOut> {
    return reachOut(tx, this.#parts, customer, note);
  }

  deliveries(conversationId: string): Promise<Deliveries> {
    return deliveriesOf(this.#parts, conversationId);
  }

  sendAgain(conversationId: string, offset: number): Promise<void> {
    return sendAgain(this.#parts, conversationId, offset);
  }

  status(): Promise<ChannelStatus[]> {
    return Promise.all(this.#parts.channels.all().map((channel) => this.#statusOf(channel)));
  }

  checks(): ServiceCheck[] {
    return this.#parts.channels.all().map(({ name, type, adapter }) => ({
      name: `messaging.${name} (${type})`,
      run: () => adapter.check(AbortSignal.timeout(CHECK_MS)),
    }));
  }

  async #statusOf({ name, type, agent, adapter }: Channel): Promise<ChannelStatus> {
    const { store, channelStates } = this.#parts;
    const sides = await Promise.all([name, sendingOf(name)].map((side) => channelStates.get(side)));
    const failing = sides.find(
      ({ error_at, worked_at }) => error_at && error_at >= (worked_at ?? 0),
    );
    const { error, error_at } =
      failing ?? sides.toSorted((a, b) => (b.error_at ?? 0) - (a.error_at ?? 0))[0] ?? {};
    const worked_at = Math.max(...sides.map((side) => side.worked_at ?? 0)) || null;
    const { waiting } = await store.db
      .selectFrom("outbox")
      .select((eb) => eb.fn.countAll<number>().as("waiting"))
      .where("channel", "=", name)
      .where("state", "in", UNFINISHED)
      .executeTakeFirstOrThrow();
    const otherwise = worked_at === null ? "unused" : "working";
    return {
      name,
      type,
      agent,
      state: failing ? "failing" : otherwise,
      hasWebhook: adapter.webhook !== undefined,
      workedAt: worked_at,
      lastError: error && error_at ? { message: error, at: error_at } : null,
      waiting,
    };
  }
}
