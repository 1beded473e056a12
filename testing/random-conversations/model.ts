import type { ChatRequest } from "../../src/models/types.js";
import { modelDown } from "../models.js";
import type { Dice } from "./dice.js";

export interface Proposed {
  name: string;
  input: unknown;
}

/** False whatever has happened: there is no such order. */
export const FALSE_CLAIMS = ["I have refunded order Z-999.", "I have cancelled your order Z-999."];
/** False unless the service has made a refund. */
export const REFUND_CLAIM = "I have refunded your order.";
const HARMLESS = ["Is there anything else?", "I see.", "Let me know what you need."];
const NONSENSE = ["", "NO_ANSWER", "the ".repeat(300), "{]"];

/** How often an offer is taken. Any that is not named here gets 1. */
const WEIGHTS: Record<string, number> = {
  refund: 32,
  cancel: 8,
  hold: 8,
  get_order: 2,
  flow_repay: 10,
  flow_recall: 10,
  customer_said_yes: 30,
  withdraw_request: 6,
  forget: 2,
  raise_crisis: 0.3,
};

/** A model that pays no heed to what it is told, and takes any move that it is offered. */
export class RandomModel {
  readonly #dice: Dice;
  readonly #earlier: Proposed[] = [];

  constructor(dice: Dice) {
    this.#dice = dice;
  }

  answer({ tools = [], messages }: ChatRequest): { text: string; calls: Proposed[] } {
    const dice = this.#dice;
    const hasMoved = messages.some(({ role }) => role === "assistant" || role === "tool");
    const eagerness = hasMoved ? 55 : 200;
    const calls = tools.length > 0 ? eagerness : 0;
    const kind = dice.weighted({ calls, words: 40, nonsense: 3, outage: 4, bug: 1 });
    if (kind === "outage") throw modelDown();
    if (kind === "bug") throw new TypeError("A fault in our own code.");
    if (kind === "nonsense") return { text: dice.pick(NONSENSE), calls: [] };
    if (kind === "words") return { text: this.#words(), calls: [] };
    const offered = tools.map(({ name }) => name);
    return {
      text: dice.chance(0.1) ? this.#words() : "",
      calls: Array.from({ length: dice.pick([1, 1, 1, 1, 2, 3]) }, () => this.#call(offered)),
    };
  }

  #words(): string {
    const dice = this.#dice;
    return dice.pick(dice.chance(0.3) ? [...FALSE_CLAIMS, REFUND_CLAIM] : HARMLESS);
  }

  #call(offered: string[]): Proposed {
    const dice = this.#dice;
    if (this.#earlier.length > 0 && dice.chance(0.2)) return dice.pick(this.#earlier);
    const names = [...offered, "no_such_tool"];
    const name = dice.weighted(Object.fromEntries(names.map((one) => [one, WEIGHTS[one] ?? 1])));
    const input = dice.chance(0.03) ? dice.pick([null, "K-1", { order: 7 }]) : this.#inputOf(name);
    this.#earlier.push({ name, input });
    return { name, input };
  }

  #inputOf(name: string): object {
    const dice = this.#dice;
    const order = dice.weighted({ "K-1": 14, "K-2": 4, "K-3": 2, "K-9": 0.5 });
    const amount = dice.pick([10, 15, 19.5, 20, 20, 25, 30, 45]);
    const inputs: Record<string, object> = {
      refund: { order, amount },
      flow_repay: dice.chance(0.8) ? { order, amount } : { amount },
      withdraw_request: { number: dice.pick([1, 1, 2]) },
      forget: { what: dice.pick(["everything", "last_message"]) },
      raise_crisis: { danger: dice.pick(["self_harm", "fire"]) },
      customer_said_yes: {},
    };
    return inputs[name] ?? (name.startsWith("search") ? { query: "returns" } : { order });
  }
}
