import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { HOUR_MS } from "../../durations.js";
import { ConflictError, type ErrorReport, InputError, reportOf } from "../../errors.js";
import type { Enqueue, Jobs } from "../../runs/index.js";
import type { Store, Tx } from "../../store/types.js";
import type { WorkspaceFiles } from "../../workspace/index.js";
import type { StageHost } from "../stage/index.js";
import { settingsOf } from "../stage/stage.js";
import { type ComparedResult, failsAlike } from "./compare.js";
import { type Estimate, estimateOf, FREE } from "./estimate.js";
import { type Library, unknownScenario } from "./library.js";
import { playScenarios } from "./play.js";
import type { Scenario } from "./settings.js";
import type { BatchRow } from "./tables.js";

const BATCHES_KEPT = 20;
/** Documents and models change without a new version, so results do not stand for long. */
const FRESH_MS = HOUR_MS;
const POLL_MS = 250;

type Which = BatchRow["settings"];

export interface BatchRequest {
  settings: Which;
  only?: string | null | undefined;
  repeat: number;
}

export interface Batch extends BatchRequest {
  id: string;
  state: BatchRow["state"];
  total: number;
  results: ComparedResult[];
  error: ErrorReport | null;
  startedBy: string | null;
  startedAt: number;
  /** It is recent, and neither the settings nor the scenarios have changed since. */
  isCurrent: boolean;
}

interface Dependencies extends StageHost {
  store: Store;
  jobs: Jobs;
  library: Library;
  /** Throws for a draft that does not load. */
  filesOf(settings: Which): Promise<WorkspaceFiles>;
}

/** Plays scenarios as a job. Each result is stored as it comes, so a restart carries on. */
export class Batches {
  readonly #deps: Dependencies;
  readonly #enqueue: Enqueue<{ id: string }>;

  constructor(deps: Dependencies) {
    this.#deps = deps;
    this.#enqueue = deps.jobs.define({
      name: "scenarios.play",
      run: ({ id }, { signal }) => this.#work(id, signal),
    });
  }

  async estimate(request: BatchRequest): Promise<Estimate> {
    const { scenarios, files } = await this.#plan(request);
    const { models } = settingsOf(this.#deps, files);
    if (!this.#deps.models.withChatOf(models).chat()) return FREE;
    return estimateOf(scenarios, request.repeat, models.chat?.price);
  }

  /** `by` is null for the check before a publish. */
  async start(request: BatchRequest, by: string | null): Promise<string> {
    const { store, runtime } = this.#deps;
    const { scenarios, fingerprint } = await this.#plan(request);
    if (scenarios.length === 0) throw new InputError("no_scenarios", "There are no scenarios.");
    const { settings, only = null, repeat: repeats } = request;
    const id = runtime.id("batch");
    const row = { id, settings, only, repeats, fingerprint, total: scenarios.length };
    await store.write(async (tx) => {
      await makeRoom(tx, settings);
      await tx
        .insertInto("scenario_batches")
        .values({ ...row, state: "running", started_by: by, started_at: runtime.now() })
        .execute();
      await this.#enqueue(tx, { id });
    });
    return id;
  }

  stop(id: string): Promise<void> {
    return this.#end(id, "stopped");
  }

  /** With `whole`, the latest that played every scenario. */
  async latest(settings: Which, { whole = false } = {}): Promise<Batch | null> {
    const row = await this.#deps.store.db
      .selectFrom("scenario_batches")
      .selectAll()
      .where("settings", "=", settings)
      .$if(whole, (query) => query.where("only", "is", null))
      .orderBy("id", "desc")
      .executeTakeFirst();
    return row ? this.#batchOf(row) : null;
  }

  /** Every scenario's result on the draft. What has just been played is not paid for again. */
  async onDraft(signal: AbortSignal | undefined): Promise<ComparedResult[]> {
    await this.#untilIdle(signal);
    const earlier = await this.latest("draft", { whole: true });
    if (earlier?.isCurrent && earlier.state === "done") return earlier.results;

    const id = await this.start({ settings: "draft", repeat: 1 }, null);
    await Promise.race([this.#deps.jobs.drain(), this.#untilIdle(signal)]);
    await this.#untilIdle(signal);
    const row = await this.#row(id);
    if (row?.state === "done") return this.#resultsOf(id);
    const cause = row?.error ? JSON.parse(row.error).message : "They were stopped.";
    throw new ConflictError("scenarios_unfinished", `The scenarios did not finish. ${cause}`);
  }

  async #untilIdle(signal: AbortSignal | undefined): Promise<void> {
    while (await runningOn(this.#deps.store.db, "draft")) await sleep(POLL_MS, null, { signal });
  }

  async #plan({ settings, only }: Pick<BatchRequest, "settings" | "only">) {
    const { library, filesOf } = this.#deps;
    const scenarios = (await library.all()).filter(({ id }) => !only || id === only);
    if (only && scenarios.length === 0) throw unknownScenario(only);
    const [files, live] = [await filesOf(settings), await filesOf("live")];
    const content = JSON.stringify([[...files].sort(), [...live].sort(), scenarios]);
    const fingerprint = createHash("sha256").update(content).digest("hex");
    return { scenarios, files, live, fingerprint };
  }

  async #work(id: string, signal: AbortSignal): Promise<void> {
    const row = await this.#row(id);
    if (row?.state !== "running") return;
    const ending = new AbortController();
    const watch = this.#deps.store.listen(topicOf(id), async () => {
      if ((await this.#row(id))?.state !== "running") ending.abort();
    });
    try {
      await this.#play(row, AbortSignal.any([signal, ending.signal]));
      await this.#end(id, "done");
    } catch (error) {
      signal.throwIfAborted();
      await this.#end(id, "failed", reportOf(error));
    } finally {
      watch();
    }
  }

  async #play(row: BatchRow, signal: AbortSignal): Promise<void> {
    const host = this.#deps;
    const { scenarios, files, live, fingerprint } = await this.#plan(row);
    if (fingerprint !== row.fingerprint) {
      throw new ConflictError("scenarios_outdated", "The settings or scenarios changed meanwhile.");
    }
    const options = { repeat: row.repeats, signal };
    const playOnLive = async (scenario: Scenario) =>
      (await playScenarios(host, [scenario], { ...options, files: live }).next()).value;

    let position = (await this.#resultsOf(row.id)).length;
    const left = scenarios.slice(position);
    for await (const played of playScenarios(host, left, { ...options, files })) {
      const scenario = scenarios[position];
      const compared: ComparedResult = played;
      if (scenario && row.settings === "draft" && played.status === "failed") {
        compared.failsOnLive = failsAlike(played, await playOnLive(scenario));
      }
      const result = JSON.stringify(compared);
      const stored = { batch_id: row.id, position: position++, scenario_id: played.id, result };
      await host.store.write((tx) => tx.insertInto("scenario_results").values(stored).execute());
    }
  }

  #end(id: string, state: BatchRow["state"], error?: ErrorReport): Promise<void> {
    const { store } = this.#deps;
    return store.write(async (tx) => {
      await tx
        .updateTable("scenario_batches")
        .set({ state, error: error ? JSON.stringify(error) : null })
        .where((eb) => eb.and({ id, state: "running" }))
        .execute();
      await store.signal(tx, topicOf(id));
    });
  }

  #row(id: string): Promise<BatchRow | undefined> {
    const all = this.#deps.store.db.selectFrom("scenario_batches").selectAll();
    return all.where("id", "=", id).executeTakeFirst();
  }

  async #resultsOf(id: string): Promise<ComparedResult[]> {
    const all = this.#deps.store.db.selectFrom("scenario_results").select("result");
    const rows = await all.where("batch_id", "=", id).orderBy("position").execute();
    return rows.map(({ result }) => JSON.parse(result));
  }

  async #batchOf(row: BatchRow): Promise<Batch> {
    const { id, settings, only, state, total } = row;
    const now = await this.#plan(row).catch((error) => {
      if (!(error instanceof InputError)) throw error;
    });
    const isFresh = this.#deps.runtime.now() - row.started_at < FRESH_MS;
    return {
      ...{ id, settings, only, state, total },
      repeat: row.repeats,
      results: await this.#resultsOf(id),
      error: row.error ? JSON.parse(row.error) : null,
      startedBy: row.started_by,
      startedAt: row.started_at,
      isCurrent: isFresh && now?.fingerprint === row.fingerprint,
    };
  }
}

const topicOf = (id: string): string => `scenarios:${id}`;

function runningOn(db: Store["db"], settings: Which): Promise<{ id: string } | undefined> {
  const all = db.selectFrom("scenario_batches").select("id");
  return all.where((eb) => eb.and({ settings, state: "running" })).executeTakeFirst();
}

async function makeRoom(tx: Tx, settings: Which): Promise<void> {
  if (await runningOn(tx, settings)) {
    throw new ConflictError("scenarios_running", "Scenarios are being played already.", {
      fix: "Wait for them, or stop them.",
    });
  }
  const kept = tx.selectFrom("scenario_batches").select("id").orderBy("id", "desc");
  await tx
    .deleteFrom("scenario_batches")
    .where("state", "!=", "running")
    .where("id", "not in", kept.limit(BATCHES_KEPT))
    .execute();
}
