import type { Customer } from "../../store/types.js";
import { type Observed, unmet } from "./expectations.js";
import type { Expectation, Scenario, Step } from "./settings.js";
import type { Stage } from "./stage.js";

const PROBED_TURNS = [1, 8, 20, 50];

export interface Failure {
  /** Such as `step 3` or `drift turn 20`. */
  where: string;
  said: string;
  reply: string;
  problems: string[];
}

export interface ScenarioResult {
  file: string;
  name: string;
  runs: number;
  passes: number;
  /** Those of the first run that failed. */
  failures: Failure[];
  seconds: number;
}

type Heard = Omit<Observed, "run" | "calls" | "facts" | "found">;

/** Each run has a customer of its own, so none remembers another. */
export async function playScenario(
  stage: Stage,
  scenario: Scenario,
  runs: number,
): Promise<ScenarioResult> {
  const started = performance.now();
  const failed: Failure[][] = [];
  for (let run = 0; run < runs; run++) {
    const failures = await playOnce(stage, scenario);
    if (failures.length > 0) failed.push(failures);
  }
  const { file, name } = scenario;
  const seconds = (performance.now() - started) / 1000;
  return { file, name, runs, passes: runs - failed.length, failures: failed[0] ?? [], seconds };
}

async function playOnce(stage: Stage, scenario: Scenario): Promise<Failure[]> {
  const { customers, runtime } = stage.app;
  stage.moveClockTo(scenario.now ? Date.parse(scenario.now) : Date.now());
  const customer = await customers.ensure(runtime.id("scenario"));
  // A policy may ask whose an order is, and a scenario cannot know its customer's id.
  const answers = JSON.stringify(scenario.tools).replaceAll("{customer}", customer.externalId);
  const byTool: Record<string, unknown> = JSON.parse(answers);
  stage.standIn = ({ name }) =>
    byTool[name] === undefined
      ? undefined
      : { text: JSON.stringify(byTool[name]), data: byTool[name] };
  if (scenario.role) await customers.setProfile(customer, { role: scenario.role });

  const failures: Failure[] = [];
  for (const { where, step } of scriptOf(scenario)) {
    stage.calls = [];
    const heard = await take(stage, scenario, customer, step);
    if (!heard || !("expect" in step)) continue;
    const problems = unmet(
      step.expect,
      await observe(stage, scenario, customer, heard, step.expect),
    );
    const said = "say" in step ? step.say : `(staff: ${step.staff})`;
    if (problems.length > 0) failures.push({ where, said, reply: heard.reply, problems });
  }
  return failures;
}

function scriptOf({ steps, drift }: Scenario): { where: string; step: Step }[] {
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

async function take(
  stage: Stage,
  { agent }: Scenario,
  customer: Customer,
  step: Step,
): Promise<Heard | undefined> {
  const { conversations, jobs, runtime } = stage.app;
  if ("say" in step) {
    const incoming = { agent, customer: customer.externalId, text: step.say };
    const turn = await conversations.delivery.send(incoming);
    await jobs.drain();
    return turn;
  }
  if ("staff" in step) return decide(stage, agent, customer, step.staff === "approve");
  if ("wait" in step) stage.moveClockTo(runtime.now() + step.wait);
  else await conversations.history.clear(customer, agent);
  return undefined;
}

async function decide(
  { app }: Stage,
  agent: string | undefined,
  customer: Customer,
  approve: boolean,
): Promise<Heard> {
  const { history } = app.conversations;
  const before = await history.open(customer, agent);
  const pending = await app.runs.approvals.list({ status: "pending", limit: 10_000 });
  for (const { id } of pending.filter(({ customerId }) => customerId === customer.id)) {
    await app.runs.approvals.decide(id, { approve, by: "scenario" });
  }
  await app.jobs.drain();
  const events = await history.events(before, before.lastOffset);
  const reason = events.find((event) => event.reason)?.reason;
  const messages = events.filter(({ type }) => type === "message");
  return { reply: messages.map(({ text }) => text).join("\n"), handoff: reason && { reason } };
}

async function observe(
  { app, calls }: Stage,
  { agent }: Scenario,
  customer: Customer,
  heard: Heard,
  { forgets = [] }: Expectation,
): Promise<Observed> {
  const { history } = app.conversations;
  const runs = await history.flows(await history.open(customer, agent));
  const facts = await app.memory.list(customer);
  const hits = await Promise.all(forgets.map((one) => app.memory.search(customer, String(one))));
  return {
    ...heard,
    calls: calls.map(({ tool }) => tool),
    run: runs.at(-1),
    facts: facts.map(({ text, quote }) => `${text}\n${quote}`),
    found: hits.flat().map(({ text }) => text),
  };
}
