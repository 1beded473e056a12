import type { App } from "../../src/app.js";
import type { DialogState } from "../../src/conversations/types.js";
import type { Customer } from "../../src/store/index.js";
import { diceOf } from "./dice.js";
import { openProcesses, type Surroundings } from "./processes.js";
import { agentsOf, randomRules } from "./rules.js";
import { Story, type World } from "./story.js";

const RULES_IN_STOCK = 40;

export type Counts = Record<string, number>;

/** Plays `length` conversations in a new workspace. Gives the story of each that had a fault. */
export async function playConversations(seed: number, length: number, counts: Counts) {
  let time = Date.UTC(2026, 0, 15, 9);
  let issued = 0;
  const id = (prefix: string) => `${prefix}_${String(issued++).padStart(12, "0")}`;
  let story: Surroundings = idle;
  const dice = diceOf(-seed);
  const world: World = {
    processes: await openProcesses({ now: () => time, id }, () => story),
    stock: Array.from({ length: RULES_IN_STOCK }, () => randomRules(dice)).map((rules) => ({
      rules,
      agents: agentsOf(rules),
    })),
    advance: (ms) => {
      time += ms;
    },
    count: (what) => {
      counts[what] = (counts[what] ?? 0) + 1;
    },
  };
  const { app } = world.processes[0];
  const failures: string[] = [];
  for (let number = seed; number < seed + length; number++) {
    const customer = await app.customers.ensure(`customer ${number}`);
    const played = new Story(world, customer, number);
    story = played;
    await played.play();
    story = idle;
    world.count("conversations");
    const faults = [...played.oracle.faults, ...(await looseEnds(app, customer))];
    if (faults.length > 0) failures.push([`${number}: ${faults}`, ...played.lines].join("\n  "));
  }
  const turns = app.store.db.selectFrom("turns").select((eb) => eb.fn.countAll().as("count"));
  counts.turns = (counts.turns ?? 0) + Number((await turns.executeTakeFirstOrThrow()).count);
  return failures;
}

const nothing = async () => {};
const idle = { moment: nothing, watch: nothing } as unknown as Surroundings;

/** With staff's lists empty, whatever still waits will wait for ever. */
async function looseEnds({ store }: App, customer: Customer): Promise<string[]> {
  const ofCustomer = <Table extends "conversations" | "approvals">(table: Table) =>
    store.db.selectFrom(table).selectAll().where("customer_id", "=", customer.id).execute();
  const waiting = (await ofCustomer("conversations")).flatMap(({ state, turn_due }) => {
    const { requests = [], flows = [] } = state ? customer.openJson<DialogState>(state) : {};
    return [...requests, ...flows.filter((run) => run.waiting), ...(turn_due ? ["a turn"] : [])];
  });
  const unused = (await ofCustomer("approvals")).filter(({ status }) => status === "approved");
  return [
    ...waiting.map((each) => `waits for ever: ${JSON.stringify(each)}`),
    ...unused.map(({ action }) => `approved, and neither made nor withdrawn: ${action}`),
  ];
}
