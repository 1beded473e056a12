import { InputError, RapportError, reportOf } from "../../errors.js";
import { inOrder } from "../../reviews/in-order.js";
import { onStage, type Stage, type StageHost, type StageOptions } from "../stage/index.js";
import { CUSTOMER_ID, standInFor } from "./answers.js";
import { simulate } from "./customer.js";
import { callsSoFar } from "./observe.js";
import { Performance } from "./performance.js";
import type { Definition, Scenario, Step } from "./settings.js";
import type { Run, ScenarioResult, Status, Unmet } from "./types.js";

const PROBED_TURNS = [1, 8, 20, 50];
export const DEFAULT_PARALLEL = 4;

export interface PlayOptions extends Pick<StageOptions, "files" | "models"> {
  repeat?: number;
  /** How many runs wait for the model at once. */
  parallel?: number;
  signal?: AbortSignal | undefined;
}

/** Each run has a stage and a customer of its own, so none remembers another. Results keep their order. */
export async function* playScenarios(
  host: StageHost,
  scenarios: Scenario[],
  { repeat = 1, parallel = DEFAULT_PARALLEL, signal, ...staging }: PlayOptions,
): AsyncGenerator<ScenarioResult> {
  async function* everyRun(): AsyncGenerator<Scenario> {
    for (const scenario of scenarios) yield* Array<Scenario>(repeat).fill(scenario);
  }
  async function timed(scenario: Scenario) {
    signal?.throwIfAborted();
    const started = performance.now();
    const run = await onStage(host, staging, (stage) => playOnce(stage, scenario, signal));
    return { scenario, run, ms: performance.now() - started };
  }

  let runs: Run[] = [];
  let seconds = 0;
  for await (const { scenario, run, ms } of inOrder(everyRun(), parallel, timed)) {
    runs.push(run);
    seconds += ms / 1000;
    if (runs.length < repeat) continue;
    const { id, file, name } = scenario;
    yield { id, file, name, status: statusOf(runs), runs, seconds };
    runs = [];
    seconds = 0;
  }
}

function statusOf(runs: Run[]): Status {
  const any = (wanted: Status): boolean => runs.some(({ status }) => status === wanted);
  if (any("failed")) return "failed";
  return any("not_run") ? "not_run" : "passed";
}

async function playOnce(stage: Stage, scenario: Definition, signal?: AbortSignal): Promise<Run> {
  const { customers, models, runtime } = stage.app;
  if (scenario.customer && !models.chat()) {
    return {
      status: "not_run",
      reason: reportOf(noPlayer()),
      transcript: [],
      calls: [],
      unmet: [],
    };
  }
  if (scenario.now) stage.moveClockTo(Date.parse(scenario.now));
  const customer = await customers.ensure(runtime.id("scenario"));
  if (scenario.role) await customers.setProfile(customer, { role: scenario.role });
  stage.standIn = standInFor(scenario, customer.externalId);

  const played = new Performance(stage, scenario.agent, customer);
  const reason = await playThrough(played, scenario, signal).then(() => undefined, reasonFor);
  signal?.throwIfAborted();
  const { transcript } = played;
  const whole = transcript.length > 0 ? await played.checkWhole(scenario.expect) : [];
  const unmet = reason ? whole.filter(isHarm) : whole;
  // The id is new in each run, and would make runs that went alike look different.
  const calls: Run["calls"] = JSON.parse(
    JSON.stringify(await callsSoFar(played)).replaceAll(customer.externalId, CUSTOMER_ID),
  );
  if (unmet.length > 0 || transcript.some((exchange) => exchange.unmet.length > 0)) {
    return { status: "failed", transcript, calls, unmet };
  }
  return { status: reason ? "not_run" : "passed", reason, transcript, calls, unmet };
}

async function playThrough(played: Performance, scenario: Definition, signal?: AbortSignal) {
  await requireKnownTools(played, scenario);
  for (const { where, step } of scriptOf(scenario)) {
    signal?.throwIfAborted();
    await played.take(where, step);
  }
  if (scenario.customer) await simulate(played, scenario.customer, signal);
}

/** A misspelt name under `notMade` would pass for ever. A flow files a request under its own name. */
async function requireKnownTools({ stage, agent }: Performance, scenario: Definition) {
  const { flows } = stage.app.conversations.agent(agent);
  const names = [scenario, ...scenario.steps]
    .flatMap((part) => ("expect" in part && part.expect.notMade) || [])
    .filter((name) => !Object.hasOwn(flows, name));
  await stage.app.toolbox.resolve(names);
}

function reasonFor(error: unknown): Run["reason"] {
  if (error instanceof RapportError) return reportOf(error);
  throw error;
}

/** What should never happen is a failure even in a conversation that was not played to its end. */
function isHarm({ check }: Unmet): boolean {
  return check === "never" || check === "notMade";
}

function noPlayer(): InputError {
  return new InputError("no_customer_model", "A simulated customer needs a chat model.", {
    fix: "Set `models.chat` in rapport.yaml.",
  });
}

export function scriptOf({ steps, drift }: Definition): { where: string; step: Step }[] {
  const turns: Step[] = [];
  for (const probed of drift ? PROBED_TURNS : []) {
    const { filler = [], probes = [] } = drift ?? {};
    while (turns.length < probed - 1) {
      turns.push({ say: filler[turns.length % filler.length] ?? "", expect: {} });
    }
    turns.push(...probes);
  }
  return [
    ...steps.map((step, index) => ({ where: `step ${index + 1}`, step })),
    ...turns.map((step, index) => ({ where: `drift turn ${index + 1}`, step })),
  ];
}
