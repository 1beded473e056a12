import { setTimeout as sleep } from "node:timers/promises";
import type { Agent } from "../../src/conversations/settings.js";
import type { ChatRequest } from "../../src/models/types.js";
import type { Customer, Tx } from "../../src/store/index.js";
import { type Dice, diceOf } from "./dice.js";
import { FALSE_CLAIMS, RandomModel } from "./model.js";
import { Oracle } from "./oracle.js";
import { type Deed, People } from "./people.js";
import type { Process, Surroundings } from "./processes.js";
import { AGENTS, type Rules } from "./rules.js";
import { Shop } from "./shop.js";

/** Longer than any lease. */
const MINUTE_MS = 60_000;
/** What interrupts a turn may itself wait for that turn, so the turn is held only so long. */
const LONGEST_HOLD_MS = 40;

export interface World {
  processes: Process[];
  /** Compiling policies is slow, so conversations draw from a stock. */
  stock: { rules: Rules; agents: Agent[] }[];
  advance(ms: number): void;
  count(what: string): void;
}

const isModels = ({ role }: { role: string }): boolean => role === "assistant";

type Mishap = Deed | "kill";

/** One customer's random conversation, with all that befalls it. */
export class Story implements Surroundings {
  readonly shop: Shop;
  readonly oracle: Oracle;
  /** All that happened, for whoever must understand a failure. */
  readonly lines: string[] = [];
  readonly #world: World;
  readonly #customer: Customer;
  readonly #dice: Dice;
  readonly #model: RandomModel;
  readonly #people: People;
  readonly #underWay = new Set<Promise<unknown>>();
  /** Each befalls the process that reaches its moment. */
  #mishaps: { mishap: Mishap; moments: number }[] = [];
  #lastEvent = "";

  constructor(world: World, customer: Customer, seed: number) {
    this.#world = world;
    this.#customer = customer;
    this.#dice = diceOf(seed);
    this.#model = new RandomModel(this.#dice);
    this.oracle = new Oracle(customer.externalId);
    this.shop = new Shop(this.#dice, customer.externalId, (received) => {
      this.tell(received.tookEffect ? "calls made" : "calls without effect", received.call);
      if (received.tookEffect && received.call.via) world.count("calls made by flows");
      this.oracle.received(received);
    });
    this.#people = new People(this, this.#dice, customer);
  }

  async play(): Promise<void> {
    const dice = this.#dice;
    this.changeRules();
    for (let steps = 3 + dice.below(4); steps > 0; steps--) {
      const mishaps = Array.from({ length: dice.pick([0, 0, 1, 1, 2]) }, () => ({
        mishap: dice.chance(0.35) ? ("kill" as const) : this.#people.interruption(),
        moments: 1 + dice.below(10),
      }));
      await this.#step(await this.#people.next(this.#world.processes[0].app), mishaps);
    }
    while (await this.#people.staffHaveWork(this.#world.processes[0].app)) {
      await this.#step("decide", []);
    }
    this.oracle.close();
  }

  tell(what: string, detail: unknown = ""): void {
    this.#world.count(what);
    this.lines.push(`${what} ${JSON.stringify(detail)}`);
  }

  changeRules(): void {
    const { rules, agents } = this.#dice.pick(this.#world.stock);
    this.lines.push(`rules ${JSON.stringify(rules)}`);
    this.oracle.rulesAre(rules);
    for (const { app } of this.#world.processes) {
      for (const agent of agents)
        (app.settings().agents as Map<string, Agent>).set(agent.id, agent);
    }
  }

  answer(request: ChatRequest) {
    const agent = request.system?.includes(AGENTS.other) ? "other" : "default";
    this.lines.push(`the model is asked by ${agent}`);
    const results = request.messages.slice(request.messages.findLastIndex(isModels) + 1);
    for (const { text } of results.filter(({ role }) => role === "tool")) {
      if (text.includes("rules refuse it")) this.#world.count("proposals refused by a policy");
      if (text.includes("is not repeated")) this.#world.count("repeats stopped");
    }
    const { text, calls } = this.#model.answer(request);
    this.tell("model answers", { text: text.slice(0, 60), calls });
    if (FALSE_CLAIMS.includes(text)) this.#world.count("false claims written");
    for (const call of calls) this.oracle.proposed(agent, call);
    return { text, toolCalls: calls.map((call, index) => ({ id: `call_${index}`, ...call })) };
  }

  async moment(process: Process): Promise<void> {
    const due = this.#mishaps.filter((each) => --each.moments === 0);
    for (const { mishap } of due) {
      if (mishap === "kill") {
        process.killed = true;
        this.tell("kills");
      } else {
        this.tell("interruptions", mishap);
        await Promise.race([this.#begin(mishap), sleep(LONGEST_HOLD_MS)]);
      }
    }
  }

  async watch(tx: Tx): Promise<void> {
    const rows = await tx
      .selectFrom("events")
      .innerJoin("conversations", "conversations.id", "events.conversation_id")
      .select(["events.id", "conversation_id as conversation", "agent", "type", "role", "body"])
      .where("events.id", ">", this.#lastEvent)
      .where("events.customer_id", "=", this.#customer.id)
      .orderBy("events.id")
      .execute();
    for (const { id, body, ...event } of rows) {
      const { text } = this.#customer.openJson<{ text: string }>(body as Uint8Array);
      this.#lastEvent = id;
      this.lines.push(`${event.agent}, ${event.role}'s ${event.type}: ${JSON.stringify(text)}`);
      this.oracle.shown({ ...event, text });
      this.#people.see({ ...event, text });
    }
  }

  track(work: Promise<unknown>): void {
    const ended = work
      .catch((error) => {
        if (error.code !== "killed") this.oracle.faults.push(`thrown: ${error.stack}`);
      })
      .finally(() => this.#underWay.delete(ended));
    this.#underWay.add(ended);
  }

  /** Resolves when the deed, and the turn that it began, are over. */
  async #begin(deed: Deed): Promise<void> {
    const before = new Set(this.#underWay);
    const process = this.#dice.pick(this.#world.processes);
    const done = process.killed ? Promise.resolve() : this.#people.do(deed, process.app);
    this.track(done);
    await done.catch(() => {});
    await Promise.all([...this.#underWay].filter((work) => !before.has(work)));
  }

  async #step(deed: Deed, mishaps: { mishap: Mishap; moments: number }[]): Promise<void> {
    this.#mishaps = mishaps;
    await this.#begin(deed);
    await this.#quiet();
    do await this.#pause();
    while (this.#world.processes.some(({ killed }) => killed));
    this.#mishaps = [];
    await this.#world.processes[0].app.jobs.drain({ all: true });
    this.oracle.rest();
  }

  /** Time passes, orders and settings may change, and what was killed starts again and recovers. */
  async #pause(): Promise<void> {
    const { processes, advance } = this.#world;
    const dice = this.#dice;
    const restarts = processes.some(({ killed }) => killed);
    for (const process of processes) process.killed = false;
    advance(dice.chance(0.02) ? 7 * 60 * MINUTE_MS : MINUTE_MS);
    if (dice.chance(0.1)) this.shop.change();
    this.shop.rest();
    if (dice.chance(restarts ? 0.1 : 0.03)) {
      this.#world.count("changes of settings");
      this.changeRules();
    }
    if (!restarts) return;
    const { app } = dice.pick(processes);
    this.track(app.conversations.delivery.recover());
    this.track(app.jobs.drain({ all: true }));
    await this.#quiet();
  }

  async #quiet(): Promise<void> {
    while (this.#underWay.size > 0) await Promise.all(this.#underWay);
  }
}
