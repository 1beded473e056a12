import { readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { openTestApp, type TestApp } from "../../testing/app.js";
import { writeFiles } from "../../testing/knowledge.js";
import { backUp, restoreOver } from "../../testing/restore.js";
import { temporaryFolder } from "../../testing/store.js";

/** Each is one document, and every copy of its text names it. */
const PLACES = ["upload", "added", "synced"] as const;
type Place = (typeof PLACES)[number];

const FRONT_MATTER = {
  none: "",
  staff: "---\nstaffOnly: true\n---\n",
  broken: "---\nstaffOnly: true\ntitle: a: b\n---\n",
  misspelt: "---\nstafOnly: true\n---\n",
};

const isMarked = (front?: string) => front === "staff" || front === "broken";

/** A team at work, and what it may rely on. It knows nothing of how the product keeps marks. */
class Team {
  app: TestApp;
  /** Marked staff-only, and not lifted on purpose since. */
  readonly secret = new Set<Place>();
  readonly live: { token: string; revoke(): Promise<unknown> }[] = [];
  readonly revoked: string[] = [];
  readonly backups: string[] = [];
  readonly elsewhere = temporaryFolder();
  readonly goodSettings: string;
  /** What the workspace's files say now. */
  files = { folder: "hr", front: undefined, rule: false, typo: false };
  copies = 0;

  constructor(app: TestApp) {
    this.app = app;
    this.goodSettings = readFileSync(join(app.dir, "rapport.yaml"), "utf8");
  }

  text(place: Place, front: string): string {
    if (front === "unreadable") return "";
    return `${FRONT_MATTER[front]}The goodwill ceiling for ${place} is ${++this.copies} yuan.`;
  }

  idOf(place: Place): string {
    const synced = `knowledge/${this.files.folder}/a.md`;
    return { upload: "upload:a.md", added: join(this.elsewhere, "a.md"), synced }[place];
  }

  writeSettings(change: object): void {
    const { rule, typo } = Object.assign(this.files, change);
    const paths = rule ? "knowledge: { paths: [{ path: hr/*.md, staffOnly: true }] }\n" : "";
    const yaml = this.goodSettings + paths + (typo ? "regoin: US\n" : "");
    writeFiles(this.app.dir, { "rapport.yaml": yaml });
  }

  async sync(): Promise<void> {
    await this.app.reloading.refreshDocuments();
    const { front, folder, rule, typo } = this.files;
    const byRule = rule && !typo && folder === "hr" && front === "none";
    if (isMarked(front) || byRule) this.secret.add("synced");
  }

  /** A command does not start on refused settings, so the team mends them first. */
  async mendSettings(): Promise<void> {
    this.writeSettings({ typo: false });
    await this.sync();
  }
}

const front = fc.constantFrom("none", "none", "staff", "broken", "misspelt", "unreadable");
const outside = fc.constantFrom<Place>("upload", "added");
const refusable = (error) => expect(error.code).toMatch(/document_not_found|synced_file/);

function step<Args extends unknown[]>(
  name: string,
  args: { [At in keyof Args]: fc.Arbitrary<Args[At]> },
  run: (team: Team, ...args: Args) => unknown,
) {
  return fc.tuple<Args>(...args).map((values) => ({
    run: (team: Team) => run(team, ...values),
    toString: () => `${name}(${values})`,
  }));
}

const send = step("send", [outside, front, fc.boolean()], async (team, place, front, staffOnly) => {
  const [text, options] = [team.text(place, front), staffOnly ? { staffOnly } : {}];
  if (place === "upload") await team.app.knowledge.upload("a.md", Buffer.from(text), options);
  else {
    writeFiles(team.elsewhere, { "a.md": text });
    await team.app.knowledge.add([team.elsewhere], options);
  }
  if (staffOnly || isMarked(front)) team.secret.add(place);
});

const edit = step("edit and sync", [front], (team, front) => {
  team.files.front = front;
  writeFiles(team.app.dir, { [team.idOf("synced")]: team.text("synced", front) });
  return team.sync();
});

const settings = step("settings", [fc.boolean(), fc.boolean()], (team, rule, typo) => {
  team.writeSettings({ rule, typo });
  return team.sync();
});

const STEPS = [
  send,
  send,
  edit,
  settings,
  step("rename the folder", [], async (team) => {
    if (!["none", "staff"].includes(team.files.front)) return;
    await team.mendSettings();
    const [from, to] = [team.files.folder, `moved-${++team.copies}`];
    renameSync(join(team.app.dir, "knowledge", from), join(team.app.dir, "knowledge", to));
    team.files.folder = to;
    await team.sync();
  }),
  step("delete the file", [], (team) => {
    rmSync(join(team.app.dir, team.idOf("synced")), { force: true });
    team.files.front = undefined;
    return team.sync();
  }),
  step("remove", [outside], (team, place) =>
    team.app.knowledge.remove(team.idOf(place)).catch(refusable),
  ),
  step("mark or lift", [fc.constantFrom(...PLACES), fc.boolean()], (team, place, staffOnly) =>
    team.app.knowledge
      .mark(team.idOf(place), { staffOnly })
      .then(() => (staffOnly ? team.secret.add(place) : team.secret.delete(place)), refusable),
  ),
  step("issue", [fc.constantFrom("key", "person", "session")], async (team, kind) => {
    const { keys, people, sessions } = team.app.access;
    if (kind === "key") {
      const { id, key } = await keys.create({ role: "admin" });
      return team.live.push({ token: key, revoke: () => team.app.access.keys.revoke(id) });
    }
    const email = `${++team.copies}@example.com`;
    const { id } = await people.add({ name: "Ana", email, role: "operator" });
    const { url } = await sessions.link(id, "");
    const { token } = await sessions.openByLink(url.split("#")[1]);
    const revoke = () =>
      kind === "person" ? team.app.access.people.remove(id) : team.app.access.sessions.close(token);
    return team.live.push({ token, revoke });
  }),
  step("revoke", [], async (team) => {
    const credential = team.live.shift();
    if (!credential) return;
    // One that is newer than a restored backup is gone already.
    await credential.revoke().catch((error) => expect(error.code).toMatch(/unknown_(key|person)/));
    team.revoked.push(credential.token);
  }),
];

const backup = step("back up", [], async (team) => {
  await team.mendSettings();
  team.backups.push(await backUp(team.app));
});

const restore = step("restore", [fc.nat(2)], async (team, which) => {
  await team.mendSettings();
  team.app = await restoreOver(team.app, team.backups[which % team.backups.length]);
});

const some = fc.array(fc.oneof(...STEPS), { maxLength: 12, size: "max" });
const histories = fc
  .tuple(some, backup, some, fc.oneof(backup, restore), some, restore, some)
  .map((parts) => parts.flat());

const { RAPPORT_TEST_RUNS = 15, RAPPORT_TEST_SEED = 1 } = process.env;

it("no staff-only document answers a customer, and no revoked credential works", async () => {
  const seen = { answered: 0, withheld: 0, refused: 0, accepted: 0 };

  async function check({ app, secret, revoked, live }: Team): Promise<void> {
    const found = async (staff: boolean) =>
      (await app.knowledge.search("goodwill ceiling", { staff, top: 20 })).hits;
    const told = await found(false);
    const leaked = told.filter(({ text }) => [...secret].some((place) => text.includes(place)));
    expect(leaked).toEqual([]);
    seen.answered += told.length;
    seen.withheld += (await found(true)).length - told.length;

    const works = async (token: string) =>
      Boolean(
        (await app.access.keys.callerOf(token)) ?? (await app.access.sessions.callerOf(token)),
      );
    for (const token of revoked) expect(await works(token)).toBe(false);
    seen.refused += revoked.length;
    for (const { token } of live) seen.accepted += Number(await works(token));
  }

  const property = fc.asyncProperty(histories, async (history) => {
    const team = new Team(await openTestApp());
    for (const { run } of history) {
      await run(team);
      await check(team);
    }
    await team.app.close();
  });
  await fc.assert(property, {
    seed: Number(RAPPORT_TEST_SEED),
    numRuns: Number(RAPPORT_TEST_RUNS),
    endOnFailure: true,
  });
  // A product that answered nobody and let nobody in would pass the rest.
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(10);
}, 900_000);
