import type { App } from "../../src/app.js";
import type { Customer } from "../../src/store/index.js";
import type { Dice } from "./dice.js";
import { type Shown, YESES } from "./oracle.js";
import type { Call } from "./shop.js";
import type { Story } from "./story.js";

const NOES = ["no", "No, don't.", "wait", "never mind"];
const YES_BUTS = ["yes, but only half", "Yes. But only if it is free."];
const UNRELATED = ["How long does delivery take?", "K-2", "$20", "make it $10"];
const REQUESTS = [
  "Please sort out K-1",
  "I need a repayment of $30 on K-1",
  "Start a recall of K-1",
];

const INTERRUPTIONS = { write: 8, writeElsewhere: 3, decide: 5, takeOver: 2, clear: 2, forget: 2 };

export type Deed = keyof typeof INTERRUPTIONS | "handBack";

/** The customer and the staff. */
export class People {
  readonly #story: Story;
  readonly #dice: Dice;
  readonly #customer: Customer;
  /** The agents whose last message was a question. */
  readonly #asking = new Set<string>();
  #agent = "default";
  #isTaken = false;

  constructor(story: Story, dice: Dice, customer: Customer) {
    this.#story = story;
    this.#dice = dice;
    this.#customer = customer;
  }

  see({ agent, type, role, text }: Shown): void {
    if (type !== "message" || role !== "agent") return;
    if (/(order K-\d|delete it)\?$/.test(text)) this.#asking.add(agent);
    else this.#asking.delete(agent);
  }

  interruption(): Deed {
    return this.#dice.weighted(INTERRUPTIONS);
  }

  async next(app: App): Promise<Deed> {
    const decide = (await this.staffHaveWork(app)) ? 15 : 0;
    const handBack = this.#isTaken ? 60 : 0;
    const rare = { takeOver: 0.5, clear: 1, forget: 1 };
    return this.#dice.weighted({ write: 40, writeElsewhere: 3, decide, handBack, ...rare });
  }

  async staffHaveWork(app: App): Promise<boolean> {
    return (await workOf(app)).length > 0;
  }

  async do(deed: Deed, app: App): Promise<void> {
    const { history, desk, delivery } = app.conversations;
    const customer = this.#customer;
    if (deed === "writeElsewhere") this.#agent = this.#agent === "other" ? "default" : "other";
    const agent = this.#agent;
    if (deed === "write" || deed === "writeElsewhere") {
      await delivery.accept({ customer: customer.externalId, agent, text: this.#words() });
    } else if (deed === "decide") {
      await this.#decide(app);
    } else if (deed === "clear") {
      this.#story.tell("clears");
      await history.clear(customer, agent);
    } else if (deed === "forget") {
      this.#story.tell("forgettings");
      this.#story.oracle.forgot();
      const messages = await app.customers.messages(customer);
      const ids = messages.map(({ id }) => id);
      await app.customers.forget(customer, ids);
    } else {
      const { id } = await history.open(customer, agent);
      this.#isTaken = deed === "takeOver";
      if (this.#isTaken) this.#story.tell("takeovers");
      await (this.#isTaken ? desk.reply(id, "Ana", "Can I help?") : desk.handBack(id, "Ana"));
    }
  }

  #words(): string {
    const kinds = { yes: YESES, no: NOES, yesBut: YES_BUTS, unrelated: UNRELATED, ask: REQUESTS };
    const weights = this.#asking.has(this.#agent)
      ? { yes: 14, no: 2, yesBut: 1.5, unrelated: 1.5, ask: 1 }
      : { yes: 2, no: 1, yesBut: 0.3, unrelated: 2, ask: 10 };
    return this.#dice.pick(kinds[this.#dice.weighted(weights)]);
  }

  async #decide(app: App): Promise<void> {
    const { oracle, shop } = this.#story;
    const work = await workOf(app);
    if (work.length === 0) return;
    const { id, status, action, args } = this.#dice.pick(work);
    const call = { tool: action, ...(args as object) } as Call;
    try {
      if (status === "pending") {
        const approve = this.#dice.chance(0.75);
        await app.runs.approvals.decide(id, { approve, by: "Ana" });
        if (approve) oracle.approved(call);
        this.#story.tell(approve ? "approvals" : "refusals by staff", call);
      } else {
        const outcome = shop.did(id) ? "happened" : this.#dice.pick(["retry", "abandon"] as const);
        await app.runs.ledger.settle(id, { outcome, by: "Ana" });
        oracle.settled(id);
        this.#story.tell("unknown outcomes settled", { outcome, ...call });
      }
    } catch (error) {
      // A colleague was quicker, or the customer withdrew it.
      if (!/^already_/.test((error as { code?: string }).code ?? "")) throw error;
    }
    await app.jobs.drain();
  }
}

async function workOf({ runs }: App) {
  return [
    ...(await runs.approvals.list({ status: "pending" })),
    ...(await runs.ledger.list({ status: "unknown" })),
  ];
}
