import { carryOut } from "../actions/requests.js";
import { contextOf, type Services, type Situation, type TurnContext } from "../context.js";
import { carryOnFlow } from "../flows/index.js";
import type { Leader } from "../leaders/leader.js";
import { localLeader } from "../leaders/local.js";
import { modelLeader } from "../leaders/model.js";
import { standingRules } from "../leaders/rules.js";
import { read } from "../reading/read.js";
import { type Scene, sceneOf } from "../scene.js";
import { assemble, withNewsAsNotes } from "./assemble.js";
import { govern } from "./govern.js";
import { guard } from "./guard.js";
import { planOf, type TurnPlan } from "./plan.js";

/** One turn, from the customer's words to a checked reply. It knows nothing of storage or HTTP. */
export async function takeTurn(situation: Situation, services: Services): Promise<TurnPlan> {
  const turn = await contextOf(situation, services);
  const guarded = await guard(turn);
  await carryOn(turn);
  const scene = sceneOf(turn, await read(turn, guarded.misread));

  const maySpeak = !guarded.reply && !guarded.hold && !turn.taken;
  const reply = maySpeak
    ? await assemble(scene, await govern(scene, leadersOf(scene)))
    : withNewsAsNotes(scene, guarded.reply);
  return planOf(scene, guarded, reply);
}

/** Finishes what an interrupted turn undertook, and what staff have decided since the last. */
async function carryOn(turn: TurnContext): Promise<void> {
  const { due, flows, requests } = turn.state;
  for (const request of requests.filter(({ id }) => due.includes(id)))
    await carryOut(turn, request);
  for (const run of flows.filter(({ id }) => due.includes(id))) await carryOnFlow(turn, run);
}

/** Each takes over if the one before it ends without a reply. */
function leadersOf(scene: Scene): Leader[] {
  const model = scene.services.models.chat();
  return model && scene.agent.lead === "model"
    ? [standingRules(scene), modelLeader(scene, model), localLeader(scene, undefined)]
    : [standingRules(scene), localLeader(scene, model)];
}
