import {
  createMemory,
  memoryMigrations,
  memoryPolicySettings,
  type Recording,
} from "../src/memory/index.js";
import { createRuntime } from "../src/runtime.js";
import type { Customer } from "../src/store/index.js";
import { renderBuiltIn } from "../src/workspace/index.js";
import { type FakeModelParts, fakeModels } from "./models.js";
import { openTestStore, type TestStore } from "./store.js";

/** A Monday. */
export const START = Date.UTC(2025, 2, 3, 9);
export const DAY = 86_400_000;

interface Options extends FakeModelParts {
  policy?: object;
}

/** Memory on a new database, with a clock that the test moves. Models may be swapped in `parts`. */
export async function openTestMemory(parts: Options = {}) {
  const clock = { now: START };
  const runtime = createRuntime({ now: () => clock.now });
  const policy = memoryPolicySettings.parse(parts.policy);

  function on(opened: TestStore) {
    const { store, customers, jobs } = opened;
    const schedules = new Map<string, () => Promise<void>>();
    const signal = new AbortController().signal;
    const memory = createMemory({
      ...opened,
      jobs: {
        ...jobs,
        define: (job) => jobs.define(job),
        schedule: (name, _every, work) => schedules.set(name, () => work({ attempt: 1, signal })),
      },
      models: fakeModels(parts),
      prompt: renderBuiltIn,
      timeZone: () => "UTC",
      policy: () => policy,
    });
    customers.register(memory.hooks);

    /** As a turn does it: reads first, and then stores. */
    async function record(customer: Customer, recording: Recording) {
      const learned = await memory.read(customer, recording);
      await store.write((tx) => memory.record(tx, customer, { ...recording, learned }));
    }

    /** Records one turn, and returns its messages. */
    async function say(who: string, text: string, reply?: string, conversation = "c1") {
      clock.now += 1000;
      const turn = [
        { role: "customer" as const, text },
        ...(reply ? [{ role: "agent" as const, text: reply }] : []),
      ];
      const messages = turn.map((said) => ({
        ...said,
        id: runtime.id("msg"),
        at: clock.now,
        learn: true,
      }));
      const customer = await customers.ensure(who);
      await record(customer, { agent: "default", conversation, messages });
      return messages;
    }

    return {
      ...opened,
      memory,
      say,
      record,
      runSchedule: (name: string) => schedules.get(name)?.(),
      facts: async (who: string) =>
        (await memory.list(await customers.ensure(who))).map(({ text }) => text).sort(),
      recall: async (who: string, text: string, more = {}) =>
        memory.recall(await customers.ensure(who), {
          agent: "default",
          conversation: "c1",
          text,
          exclude: [],
          ...more,
        }),
      everything: async (who: string) =>
        JSON.stringify(await customers.export(await customers.ensure(who))),
    };
  }

  const first = await openTestStore(memoryMigrations, runtime);
  return { ...on(first), clock, policy, secondProcess: async () => on(await first.reopen()) };
}
