import type { Attachment, GivenFile } from "../../attachments/index.js";
import type { ConversationInfo, Incoming } from "../../conversations/index.js";
import { HOUR_MS } from "../../durations.js";
import { NotFoundError } from "../../errors.js";
import type { Enqueue } from "../../runs/index.js";
import type { Customer } from "../../store/index.js";
import type { Versions } from "../../versions/index.js";
import type { Services } from "../services.js";
import type { Settings } from "../settings.js";
import { onStage, PRETENDED, type Stage, type StageHost } from "../stage/index.js";
import { type SavedTrial, SavedTrials, type Snapshot, type Trial } from "./saved-trials.js";
import { notePretences, type TrialView, viewOf } from "./view.js";

const SWEEP_EVERY_MS = HOUR_MS;

export type TrialMessage = Pick<Incoming, "text" | "choice" | "files">;

type Dependencies = StageHost &
  Pick<Services, "store" | "customers" | "jobs"> & { versions: Versions<Settings> };

type Reach = Pick<Trial, "id" | "owner">;
type Work<T> = (stage: Stage, conversation: ConversationInfo) => Promise<T>;

/** Conversations in which staff try the draft or the live settings. Each has a stage of its own. */
export class Trials {
  readonly #deps: Dependencies;
  readonly #saved: SavedTrials;
  readonly #queueCatchUp: Enqueue<{ id: string }>;

  constructor(deps: Dependencies) {
    this.#deps = deps;
    this.#saved = new SavedTrials(deps);
    this.#queueCatchUp = deps.jobs.define({
      name: "trials.catch-up",
      maxAttempts: 1,
      run: ({ id }) => this.#catchUp(id),
    });
    deps.jobs.schedule("trials.sweep", SWEEP_EVERY_MS, () => this.#saved.removeUnused());
    deps.customers.register({
      name: "trials",
      export: (customer) => this.#export(customer),
      forget: (tx, customer) => this.#saved.removePlaying(tx, customer),
    });
  }

  /** A real `customer` lends the trial their profile, and nothing that is remembered of them. */
  async begin(
    wanted: Pick<Trial, "owner" | "settings"> & { agent?: string | undefined; customer: string },
  ): Promise<TrialView> {
    const { owner, settings } = wanted;
    const { customers, runtime } = this.#deps;
    return onStage(this.#deps, await this.#filesOf(settings), async (stage) => {
      const { conversations } = stage.app;
      const agent = conversations.agent(wanted.agent).id;
      const trial = { id: runtime.id("trial"), owner, settings, agent };
      const customer = await stage.app.customers.ensure(wanted.customer);
      const played = await customers.find(wanted.customer);
      if (played) await stage.app.customers.setProfile(customer, await customers.profile(played));
      const view = await viewOf(stage, trial, await conversations.history.open(customer, agent));
      await this.#saved.add(trial, { image: stage.app.store.image(), played });
      return view;
    });
  }

  async view({ id, owner }: Reach): Promise<TrialView> {
    const trial = await this.#saved.get(id, owner);
    return this.#read(trial, (stage, conversation) => viewOf(stage, trial, conversation));
  }

  /** Opens the trial's stage for `work`, and keeps nothing that it changes. */
  async inspect<T>({ id, owner }: Reach, work: Work<T>): Promise<T> {
    return this.#read(await this.#saved.get(id, owner), work);
  }

  send(reach: Reach, message: TrialMessage, onDraft?: (text: string) => void): Promise<TrialView> {
    return this.#step(reach, ({ app }, { agent, customer }) =>
      app.conversations.delivery.send(
        { ...message, agent, customer: customer.externalId },
        onDraft,
      ),
    );
  }

  /** Plays staff. `id` is that of an approval, or of a request that a flow filed. */
  decide(reach: Reach, decision: { id: string; approve: boolean; by: string }): Promise<TrialView> {
    const { id, approve, by } = decision;
    return this.#step(reach, async ({ app }) => {
      if (await app.runs.approvals.get(id)) await app.runs.approvals.decide(id, { approve, by });
      else
        await app.conversations.requests.decide(id, { state: approve ? "done" : "declined", by });
      await app.jobs.drain({ all: true });
    });
  }

  /** The agent keeps what it remembers of the customer. */
  startAfresh(reach: Reach): Promise<TrialView> {
    return this.#step(reach, ({ app }, { agent, customer }) =>
      app.conversations.history.clear(customer, agent),
    );
  }

  async upload({ id, owner }: Reach, file: GivenFile): Promise<Attachment> {
    return this.#change(await this.#saved.get(id, owner), ({ app }, { customer }) =>
      app.attachments.upload(customer, "customer", file),
    );
  }

  file(reach: Reach, fileId: string): Promise<Attachment & { bytes: Uint8Array }> {
    return this.inspect(reach, async ({ app }) => {
      const file = await app.attachments.find(fileId);
      const bytes = file && (await app.attachments.bytesOf(file));
      if (file && bytes) return { ...file, bytes };
      throw new NotFoundError("unknown_file", "There is no such file, or no longer.");
    });
  }

  async #step({ id, owner }: Reach, work: Work<unknown>): Promise<TrialView> {
    const trial = await this.#saved.get(id, owner);
    return this.#change(trial, async (stage, before) => {
      await stage.app.jobs.drain({ all: true });
      await work(stage, before);
      const conversation = await conversationOn(stage);
      await notePretences(stage, conversation);
      return viewOf(stage, trial, conversation);
    });
  }

  async #change<T>(trial: SavedTrial, work: Work<T>): Promise<T> {
    return this.#open(trial, trial.settings, async (stage, conversation) => {
      const result = await work(stage, conversation);
      const { id } = trial;
      const hasJobs = await stage.app.store.db.selectFrom("jobs").select("id").executeTakeFirst();
      await this.#saved.change(
        trial,
        await this.#snapshotOf(trial, stage, conversation),
        async (tx) => {
          if (hasJobs) await this.#queueCatchUp(tx, { id }, { key: id });
        },
      );
      return result;
    });
  }

  /** Learning from a turn can take a model some seconds, which no reply should wait for. */
  async #catchUp(id: string): Promise<void> {
    const trial = await this.#saved.find(id);
    if (!trial) return;
    if (trial.settings === "draft" && (await this.#deps.versions.draft()).problem) return;
    await this.#open(trial, trial.settings, async (stage, conversation) => {
      await stage.app.jobs.drain({ all: true });
      await this.#saved.refresh(trial, await this.#snapshotOf(trial, stage, conversation));
    });
  }

  async #export(customer: Customer): Promise<unknown[]> {
    const exports: unknown[] = [];
    for (const id of await this.#saved.idsPlaying(customer)) {
      const trial = await this.#saved.find(id);
      if (!trial) continue;
      exports.push(await this.#read(trial, ({ app }, held) => app.customers.export(held.customer)));
    }
    return exports;
  }

  /** Under the live settings, so that a draft which does not load hides nothing. */
  #read<T>(trial: SavedTrial, work: Work<T>): Promise<T> {
    return this.#open(trial, "live", work);
  }

  async #open<T>({ image }: SavedTrial, settings: Trial["settings"], work: Work<T>): Promise<T> {
    const chosen = await this.#filesOf(settings);
    return onStage(this.#deps, { ...chosen, image }, async (stage) => {
      stage.standIn = ({ risk }) => (risk === "read" ? undefined : PRETENDED);
      return work(stage, await conversationOn(stage));
    });
  }

  async #filesOf(settings: Trial["settings"]) {
    const { versions } = this.#deps;
    if (settings === "draft") return { files: (await versions.draft()).files };
    const { files, number } = await versions.live();
    return { files, version: number };
  }

  async #snapshotOf(
    trial: SavedTrial,
    { app }: Stage,
    { customer }: ConversationInfo,
  ): Promise<Snapshot> {
    // The customer may have written for the first time since the trial began.
    const played = trial.played ?? (await this.#deps.customers.find(customer.externalId));
    return { image: app.store.image(), played };
  }
}

/** A trial's stage has one customer, who talks to one agent. */
async function conversationOn({ app }: Stage): Promise<ConversationInfo> {
  const current = app.store.db.selectFrom("conversations").select("id").where("current", "=", 1);
  return app.conversations.history.get((await current.executeTakeFirstOrThrow()).id);
}
