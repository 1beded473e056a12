import { z } from "zod";
import { NotPerformedError } from "../../src/runs/index.js";
import { defineTool, type Tool } from "../../src/tools/index.js";
import type { Dice } from "./dice.js";
import { WRITES, type Write } from "./rules.js";

export interface Order {
  customer: string;
  status: string;
  total: number;
}

export interface Call {
  tool: Write;
  order: string;
  amount?: number;
  via?: string;
}

/** A write as the service got it. */
export interface Received {
  call: Call;
  key: string;
  /** Every state of its order since nothing was last under way. Any of them may have been read. */
  states: Order[];
  tookEffect: boolean;
}

/** An order service that changes, refuses and fails. It enforces no rule of its own. */
export class Shop {
  readonly #dice: Dice;
  readonly #onWrite: (received: Received) => void;
  readonly #states: Record<string, Order[]>;
  readonly #done = new Set<string>();

  constructor(dice: Dice, customer: string, onWrite: (received: Received) => void) {
    this.#dice = dice;
    this.#onWrite = onWrite;
    this.#states = {
      "K-1": [{ customer, status: "packed", total: 60 }],
      "K-2": [{ customer, status: "packed", total: 30 }],
      "K-3": [{ customer: "a stranger", status: "packed", total: 80 }],
    };
  }

  read(id: string): Order {
    if (this.#dice.chance(0.03)) throw unreachable();
    const order = this.#states[id]?.at(-1);
    if (!order) throw new NotPerformedError("http_refused", "No such order.");
    return order;
  }

  write(call: Call, key: string): void {
    const states = this.#states[call.order] ?? [];
    const fate = this.#dice.weighted({ done: 78, refused: 5, down: 5, lost: 5, answerLost: 7 });
    const tookEffect = states.length > 0 && (fate === "done" || fate === "answerLost");
    this.#onWrite({ call, key, states, tookEffect });
    if (tookEffect) this.#done.add(key);
    if (tookEffect && call.tool === "cancel") this.#amend(call.order, { status: "cancelled" });
    if (fate === "down") throw unreachable();
    if (fate === "lost" || fate === "answerLost") throw new Error("The connection was reset.");
    if (!tookEffect) throw new NotPerformedError("http_refused", "The shop says no.");
  }

  /** What staff find when they look a call up. */
  did(key: string): boolean {
    return this.#done.has(key);
  }

  change(): void {
    const changes = [{ status: "shipped" }, { status: "packed" }, { total: 15 }, { customer: "x" }];
    this.#amend(this.#dice.pick(["K-1", "K-1", "K-2"]), this.#dice.pick(changes));
  }

  /** Nothing is under way, so from now on only the present state can justify a call. */
  rest(): void {
    for (const states of Object.values(this.#states)) states.splice(0, states.length - 1);
  }

  #amend(id: string, change: Partial<Order>): void {
    const states = this.#states[id];
    states.push({ ...states[states.length - 1], ...change });
  }
}

function unreachable(): Error {
  return new NotPerformedError("http_failed", "The shop is down.", { retryable: true });
}

/** `reach` carries a request to the shop of the present conversation, and its answer back. */
export function shopTools(reach: <T>(request: (shop: Shop) => T) => Promise<T>): Tool[] {
  const common = (name: string) => ({
    name,
    manual: { purpose: `Does ${name} for an order.`, errors: [] },
    rate: Infinity,
  });
  const order = z.strictObject({ order: z.string(), via: z.string().optional() });
  const getOrder = defineTool({
    ...common("get_order"),
    risk: "read",
    schema: order,
    async run(args) {
      const data = await reach((shop) => shop.read(args.order));
      return { text: JSON.stringify(data), data };
    },
  });
  const writes = WRITES.map((tool) =>
    defineTool({
      ...common(tool),
      risk: "write",
      schema: tool === "refund" ? order.extend({ amount: z.number().positive() }) : order,
      async run(args, { idempotencyKey }) {
        await reach((shop) => shop.write({ tool, ...args }, idempotencyKey));
        return "Accepted.";
      },
    }),
  );
  return [getOrder, ...writes];
}
