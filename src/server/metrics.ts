import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { App } from "../app.js";
import type { Streams } from "./stream.js";

const RECENT_MS = 5 * 60_000;

export interface Metrics {
  request(labels: { route: string; status: number }, seconds: number): void;
  render(): Promise<string>;
}

let processMetrics: Registry | undefined;

/** They watch the whole process and cannot be stopped, so its servers share one set. */
function watchProcess(): Registry {
  const register = new Registry();
  collectDefaultMetrics({ register });
  return register;
}

export function createMetrics(app: App, streams: Streams): Metrics {
  const registry = new Registry();
  const requests = new Histogram({
    name: "rapport_http_request_seconds",
    help: "Time until a response begins",
    labelNames: ["route", "status"],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 2.5, 5, 10, 30],
    registers: [registry],
  });
  return {
    request: (labels, seconds) => requests.observe(labels, seconds),
    async render() {
      processMetrics ??= watchProcess();
      return Registry.merge([processMetrics, registry, await presentState(app, streams)]).metrics();
    },
  };
}

/** Read from the database at each scrape, so it also counts the work of other processes. */
async function presentState(app: App, streams: Streams): Promise<Registry> {
  const registry = new Registry();
  const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
    new Gauge({ name: `rapport_${name}`, help, labelNames, registers: [registry] });
  const since = app.runtime.now() - RECENT_MS;
  const [pulse, usage, failedJobs] = await Promise.all([
    app.insights.pulse(since),
    app.models.usage.totals({ since }),
    app.jobs.failed(),
  ]);

  gauge("open_streams", "Event streams open on this server").set(streams.count);
  gauge("settings_refused", "1 while a broken edit is not in force").set(
    app.workspace.settings.problem ? 1 : 0,
  );
  const models = gauge("model_failed", "1 while a model is failing", "role", "model");
  for (const { role, model, state } of app.models.status()) {
    if (model) models.set({ role, model }, state === "failed" ? 1 : 0);
  }

  gauge("turns_pending", "Conversations with a message still to answer").set(pulse.pending);
  gauge("handoffs_unclaimed", "Handoffs that nobody has taken").set(pulse.unclaimed);
  gauge("handoff_longest_wait_seconds", "The longest wait among them").set(
    pulse.longestWaitMs / 1000,
  );
  gauge("jobs_failed", "Jobs whose last attempt failed").set(failedJobs.length);

  const turns = gauge("recent_turns", "Turns in the last five minutes", "outcome");
  for (const [outcome, count] of Object.entries(pulse.outcomes)) turns.set({ outcome }, count);
  const latency = gauge("recent_turn_seconds", "From message to reply, among them", "percentile");
  for (const [percentile, ms] of Object.entries(pulse.latency ?? {}))
    latency.set({ percentile }, ms / 1000);
  gauge("recent_model_failures", "Failed model calls in the last five minutes").set(usage.failures);
  gauge("recent_model_tokens", "Tokens in the last five minutes").set(
    usage.inputTokens + usage.outputTokens,
  );
  gauge("recent_model_cost", "What they cost").set(usage.cost);
  return registry;
}
