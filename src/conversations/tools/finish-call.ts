import { announce, contextOutsideTurn } from "../delivery/announce.js";
import type { Parts } from "../parts.js";
import { keepToRules } from "../turn/checks.js";
import type { Reply, TurnContext } from "../turn/context.js";
import { isWaiting, resumeTurn } from "./resume-turn.js";
import { FINISH_CALL_JOB, type FinishCallPayload } from "./use-tools.js";

/** Makes the call that a person approved or settled, exactly as they saw it, and ends the turn. */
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
      const written = await resumeTurn(turn, place);
      if (await isWaiting(runs, run)) return;
      const reply = await newsOf(turn, outcome.result.ok, written);
      await store.write(async (tx) => {
        const mark = parts.runtime.id("told");
        const first = await runs.steps.save(tx, { run, name: "told", customer }, mark);
        if (first === mark) await announce(tx, parts, turn, customer, reply);
      });
    },
  });
}

/** Code says that it was done, and the model adds what came of it. */
async function newsOf(turn: TurnContext, done: boolean, written?: Reply): Promise<Reply> {
  // An earlier call was made and this one was not, which no fixed phrase says.
  if (written && !done) return written;
  const text = turn.phrases.say(done ? "callDone" : "callNotDone");
  const fixed = await keepToRules(turn, { outcome: "answered", text });
  return written ? { ...fixed, text: `${fixed.text}\n${written.text}` } : fixed;
}
