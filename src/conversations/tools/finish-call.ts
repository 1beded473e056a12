import { announce, contextOutsideTurn } from "../delivery/announce.js";
import type { Parts } from "../parts.js";
import { keepToRules } from "../turn/checks.js";
import { FINISH_CALL_JOB, type FinishCallPayload } from "./use-tools.js";

/** Makes the call that a person approved or settled, exactly as they saw it, and tells the customer. */
export function defineFinishCallJob(parts: Parts): void {
  const { store, runs, toolbox, log } = parts;
  parts.jobs.define<FinishCallPayload>({
    name: FINISH_CALL_JOB,
    async run(payload, { signal }) {
      const { run } = payload;
      const customer = await parts.customers.require(payload.customer);
      const records = [
        ...(await runs.ledger.list({ run })),
        ...(await runs.approvals.list({ run })),
      ];
      const call = records.sort((a, b) => a.createdAt - b.createdAt).at(-1);
      if (!call || call.status === "withdrawn" || call.args === null) return;
      const [tool] = await toolbox.resolve([call.action]);
      if (!tool) return;

      const turn = await contextOutsideTurn(
        parts,
        customer,
        await log.get(payload.conversation),
        signal,
      );
      const place = {
        run,
        name: call.name,
        customer,
        messageIds: turn.history.map(({ id }) => id),
      };
      const resume = { job: FINISH_CALL_JOB, payload };
      const outcome = await toolbox.call(tool, call.args, { place, resume, needsApproval: true });
      if (outcome.status === "waiting") return;
      const text = turn.phrases.say(outcome.result.ok ? "callDone" : "callNotDone");
      const reply = await keepToRules(turn, { outcome: "answered", text });
      await store.write(async (tx) => {
        const mark = parts.runtime.id("told");
        const first = await runs.steps.save(tx, { run, name: `${call.name}/told`, customer }, mark);
        if (first === mark) await announce(tx, parts, turn, customer, reply);
      });
    },
  });
}
