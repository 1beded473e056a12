import { z } from "zod";
import { carryOut } from "../actions/requests.js";
import type { Request } from "../actions/types.js";
import { describeRun, leaveFlow, runsOf } from "../flows/index.js";
import type { Scene } from "../scene.js";
import { defineOffer, failed, type Move, type Offer, succeeded, tellAndGoOn } from "./move.js";

/** Drops a flow, or a call that staff have not yet approved. `id` is the run's. */
export function withdraw(id: string): Move {
  return {
    name: "withdraw",
    async carryOut(scene) {
      const run = runsOf(scene).find((each) => each.id === id);
      const flow = run && scene.agent.flows[run.flow];
      if (run && flow) return tellAndGoOn(scene, await leaveFlow(scene, flow, run));
      const request = withdrawable(scene).find((each) => each.id === id);
      if (!request) return failed("Nothing that can be withdrawn has this id.");
      await scene.undertake([{ request }], (tx) => scene.services.runs.approvals.withdraw(tx, id));
      scene.progress.acted = true;
      // Staff may have been quicker, so the ledger says what became of it.
      const made = await carryOut(scene, request);
      return succeeded(made?.result ?? "It could not be withdrawn.");
    },
  };
}

export function withdrawable({ progress }: Pick<Scene, "progress">): Request[] {
  return progress.requests.filter(({ waitsFor }) => waitsFor === "approval");
}

export function withdrawOffers(scene: Scene): Offer[] {
  const open = [
    ...runsOf(scene).map((run) => ({ id: run.id, what: describeRun(scene, run) })),
    ...withdrawable(scene).map(({ id, tool, args }) => ({
      id,
      what: `${tool} ${JSON.stringify(args)}`,
    })),
  ];
  if (open.length === 0) return [];
  const list = open.map(({ what }, index) => `${index + 1}: ${scene.mask().hideInOurs(what)}`);
  return [
    defineOffer({
      name: "withdraw_request",
      description: `Drops an unfinished request that the customer no longer wants. It undoes nothing that was done.\n${list.join("\n")}`,
      schema: z.object({ number: z.int().min(1).max(open.length) }),
      move: ({ number }) => withdraw(open[number - 1]?.id ?? ""),
    }),
  ];
}
