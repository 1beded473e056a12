import { expect, it } from "vitest";
import { openTestApp, testWorkspace } from "../../../testing/app.js";
import { scriptedByPurpose } from "../../../testing/models.js";
import { manualClock } from "../../../testing/store.js";
import { obedient, QUIET, stepOf, textTool } from "../../../testing/tasks.js";
import { LEASE_MS } from "../../store/index.js";

const steps = [
  { id: "look", do: "look prices", tools: ["look"] },
  { id: "wanted", do: "send wanted", tools: ["send"], needs: ["look"] },
  { id: "unwanted", do: "send unwanted", tools: ["send"], needs: ["wanted"] },
];

/**
 * Runs the task, as a person would, on a process that dies in place of its nth transaction. What
 * is stored changes only at a transaction, so these are all the states that a kill can leave.
 */
async function runKilledAt(fatal: number) {
  const dir = await testWorkspace({ files: QUIET });
  const clock = manualClock();
  const [sent, asked]: string[][] = [[], []];

  async function open() {
    const chat = scriptedByPurpose({
      "task.step": (request) => {
        asked.push(stepOf(request));
        return obedient(request);
      },
    });
    const app = await openTestApp({ dir, chat, runtime: clock });
    app.toolbox.register(
      textTool("look", "read", () => {}),
      textTool("send", "send", (text) => sent.push(text)),
    );
    return app;
  }

  const [first, second] = [await open(), await open()];
  const { id } = await second.tasks.start({ goal: "Tell them", plan: { steps } });

  async function finishOn({ tasks }: typeof first) {
    const { approvals, ledger } = second.runs;
    while ((await tasks.run(id)).status === "waiting") {
      for (const { id, args } of await approvals.list({ status: "pending" })) {
        await approvals.decide(id, {
          approve: JSON.stringify(args) === '{"text":"wanted"}',
          by: "Ada",
        });
      }
      for (const { id } of await ledger.list({ status: "unknown" })) {
        await ledger.settle(id, { outcome: sent.length > 0 ? "happened" : "retry", by: "Ada" });
      }
    }
  }

  let writes = 0;
  const { write } = first.store;
  first.store.write = (work) =>
    ++writes >= fatal ? Promise.reject(new Error("Killed.")) : write(work);
  await finishOn(first).catch(() => {});
  first.store.write = write;

  const finished = (await second.tasks.get(id)).steps.filter(({ status }) => status === "done");
  const before = asked.length;
  clock.advance(LEASE_MS + 1);
  await finishOn(second);
  const repeated = asked.slice(before).filter((work) => finished.some((step) => step.do === work));
  const task = await second.tasks.get(id);
  // Dozens of these runs would otherwise use up PostgreSQL's connections.
  await Promise.all([first.close(), second.close()]);
  return { task, sent, repeated, wasKilled: writes >= fatal };
}

it("resumes from a kill at any point, repeats nothing, and runs no refused call", async () => {
  let fatal = 1;
  for (; ; fatal++) {
    const { task, sent, repeated, wasKilled } = await runKilledAt(fatal);
    expect({ fatal, status: task.status, sent, repeated }).toEqual({
      fatal,
      status: "done",
      sent: ["wanted"],
      repeated: [],
    });
    expect(task.result).toContain("refused");
    if (!wasKilled) break;
  }
  expect(fatal).toBeGreaterThan(30);
}, 240_000);
