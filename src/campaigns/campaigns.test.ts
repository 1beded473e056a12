import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openTestApp } from "../../testing/app.js";
import {
  runCampaign,
  SHOP,
  scriptedWriter,
  soundCopy,
  textsIn,
  writing,
} from "../../testing/campaigns.js";
import { modelDown, promptOf } from "../../testing/models.js";
import { startSearxng, startSite } from "../../testing/web.js";
import { standing } from "./copy.js";

const NOTE = { channels: ["note"] };

async function open(steps = {}, files = {}) {
  const chat = scriptedWriter(steps);
  const app = await openTestApp({ chat, files: { ...SHOP, ...files } });
  const calls = (purpose: string) =>
    chat.requests.filter((each) => each.purpose === `campaign.${purpose}`);
  return { app, chat, calls };
}

describe("writer and editor", () => {
  test("a writer that errs once is told exactly what to mend, and exports after revision", async () => {
    const { app, calls } = await open({ "campaign.write": writing({ text: "Hurry, it is $39." }) });
    const {
      id,
      pieces: [piece],
    } = await runCampaign(app, NOTE);

    expect(piece.status).toBe("ready");
    expect(piece.revisions.map(({ verdict }) => verdict.parts)).toEqual([
      { rules: 0.5, figures: 0, tone: 1 },
      { rules: 1, figures: 1, tone: 1 },
    ]);
    expect(piece.revisions[0].verdict.score).toBe(0.5);
    expect(promptOf(calls("revise")[0])).toContain(
      'a.text: Do not say "hurry".\n- a.text: "$39" is not supported.',
    );
    expect((await app.campaigns.export(id)).files.get("note-1-en/a.txt")).toContain(
      "Willow kettle",
    );
  });

  test("a writer that never complies is blocked after its revisions, and none of it leaves", async () => {
    const stubborn = (request) =>
      promptOf(request).includes("The piece: Note")
        ? { object: { a: { text: "A cheap kettle" } } }
        : { object: soundCopy(request) };
    const { app, calls } = await open({ "campaign.write": stubborn, "campaign.revise": stubborn });
    const { id } = await runCampaign(app, { channels: ["note", "meta"] });
    const { files, exported, leftOut } = await app.campaigns.export(id);

    expect(calls("revise")).toHaveLength(2);
    expect(exported).toEqual(["meta-1-en"]);
    expect(leftOut).toEqual([{ piece: "note-1-en", reason: 'a.text: Do not say "cheap".' }]);
    expect([...(await textsIn(files)).values()].join()).not.toMatch(/cheap/i);
    const alone = await runCampaign(app, NOTE);
    await expect(app.campaigns.export(alone.id)).rejects.toMatchObject({
      code: "nothing_to_export",
    });
  });

  test("tone sends a draft back but never blocks it, and a revision that breaks a rule does not stand", async () => {
    const { app, calls } = await open({
      "campaign.tone": { object: { score: 2, instruction: "Calm it down." } },
      "campaign.revise": writing({ text: "Calm and cheap" }),
    });
    const {
      pieces: [piece],
    } = await runCampaign(app, NOTE);
    expect(promptOf(calls("revise")[0])).toContain("Calm it down.");
    expect(piece).toMatchObject({ status: "ready", current: 0 });
    expect(standing(piece).verdict).toMatchObject({ score: 0.75, parts: { tone: 0.25 } });
  });

  test("an outage fails the piece, and a retry after a restart repeats no finished call", async () => {
    const first = await open({
      "campaign.write": writing({ text: "cheap" }),
      "campaign.revise": modelDown(),
    });
    const { id, pieces } = await runCampaign(first.app, NOTE);
    expect(pieces[0]).toMatchObject({ status: "failed", notices: ["The scripted model is down."] });

    const chat = scriptedWriter();
    const app = await openTestApp({ dir: first.app.dir, chat });
    await app.campaigns.retry(id);
    await app.jobs.drain();
    expect(chat.requests.map(({ purpose }) => purpose)).toEqual([
      "campaign.revise",
      "campaign.tone",
      "campaign.claims",
    ]);
    expect((await app.campaigns.get(id)).pieces[0]).toMatchObject({ status: "ready", current: 1 });
  });

  test("a retry writes a blocked piece afresh, and keeps its earlier drafts", async () => {
    const bad = writing({ text: "cheap" });
    const { app } = await open({ "campaign.write": [bad, writing({})], "campaign.revise": bad });
    const { id } = await runCampaign(app, NOTE);
    await app.campaigns.retry(id);
    await app.jobs.drain();
    expect((await app.campaigns.get(id)).pieces[0]).toMatchObject({ status: "ready", current: 3 });
  });

  test("pieces are written side by side", async () => {
    const waiting = [];
    const together = (request) =>
      new Promise((resolve) => {
        waiting.push(() => resolve({ object: soundCopy(request) }));
        if (waiting.length === 2) for (const go of waiting) go();
      });
    const { app } = await open({ "campaign.write": together });
    const { pieces } = await runCampaign(app, { ...NOTE, languages: ["en", "zh"] });
    expect(pieces.map(({ status }) => status)).toEqual(["ready", "ready"]);
  });
});

describe("people", () => {
  const by = "Ana";

  test("nothing is written or exported before its checkpoint, and an edit needs a new approval", async () => {
    const { app, calls } = await open();
    const { id, status } = await runCampaign(app, { ...NOTE, checkpoints: ["plan", "export"] });
    expect([status, calls("plan").length]).toEqual(["awaiting_plan", 0]);

    await app.campaigns.decide(id, { approve: true, by });
    await app.jobs.drain();
    await expect(app.campaigns.export(id)).rejects.toThrow("waits for approval");
    await app.campaigns.decide(id, { approve: true, by });
    expect((await app.campaigns.export(id)).exported).toEqual(["note-1-en"]);

    await app.campaigns.edit(id, "note-1-en", { copy: { a: { text: "Tea for two" } }, by });
    await expect(app.campaigns.export(id)).rejects.toThrow("waits for approval");
    await app.campaigns.decide(id, { approve: false, by });
    await expect(app.campaigns.export(id)).rejects.toThrow("was refused");
  });

  test("with no chat model an edit is held to the rules, and its claims wait for a person", async () => {
    const { app: writer } = await open();
    const { id } = await runCampaign(writer, NOTE);
    const app = await openTestApp({ dir: writer.dir });
    const edit = (copy) => app.campaigns.edit(id, "note-1-en", { copy, by });

    const blocked = await edit({ a: { text: "So ＣＨＥＡＰ" } });
    expect(blocked.status).toBe("blocked");
    expect(standing(blocked).verdict.faults).toMatchObject([
      { text: "ＣＨＥＡＰ", start: 3, end: 8 },
      { rule: "unread" },
    ]);
    const claims = standing(await edit({ a: { text: "So calm" } })).verdict.claims.map(
      ({ id }) => id,
    );
    const mended = await app.campaigns.accept(id, "note-1-en", { claims, by });
    expect(standing(mended)).toMatchObject({
      by,
      verdict: { passed: true, parts: { tone: null } },
    });
    await expect(edit({ a: { title: "Tea" } })).rejects.toThrow("It has: a.text.");
    await expect(runCampaign(app, NOTE)).rejects.toThrow("models.chat");
  });

  test.each([
    ["the words", "forbidden: [steady]", ["google-search-1-en"]],
    [
      "alt text",
      "forbidden: [steam]",
      ["email-1-en", "email-2-en", "email-3-en", "google-search-1-en"],
    ],
    ["the footer", "forbidden: [mill lane]", ["email-1-en", "email-2-en", "email-3-en"]],
  ])("a rule added since is applied at export, to %s", async (_, brand, blocked) => {
    const { app: before } = await open();
    const { id } = await runCampaign(before, { channels: ["note", "email", "google-search"] });
    writeFileSync(join(before.dir, "brand.yaml"), brand);
    const app = await openTestApp({ dir: before.dir });
    const { leftOut } = await app.campaigns.export(id);
    expect(leftOut.map(({ piece }) => piece).sort()).toEqual(blocked);
    const { pieces } = await app.campaigns.get(id);
    expect(pieces.filter(({ status }) => status === "blocked")).toHaveLength(blocked.length);
  });
});

describe("the brief", () => {
  test.each([
    [{ product: "Cheap Kettle" }, 'product: Do not say "cheap".'],
    [{ forbidden: ["right heat"] }, 'value: Do not say "right heat".'],
    [{ languages: ["zh"], product: "顶级水壶" }, "bans absolute terms"],
    [{ forbidden: ["terms"] }, 'the brand requires text that holds "Terms"'],
    [{ channels: ["wechat"] }, "wechat needs zh"],
    [{ channels: ["fax"] }, 'There is no channel "fax"'],
  ])("%j is refused before any model call", async (change, message) => {
    const { app, chat } = await open(
      {},
      { "brand.yaml": `${SHOP["brand.yaml"]}\nrequired: [Terms apply]` },
    );
    await expect(runCampaign(app, change)).rejects.toThrow(message);
    expect([chat.requests, await app.campaigns.list()]).toEqual([[], []]);
  });
});

describe("research", () => {
  test("it gathers the documents, the web's own words and its keywords, less what the brand forbids", async () => {
    const site = await startSite(
      () => "<p>A gooseneck kettle keeps water steady for $15. Cats purr.</p>",
    );
    const titles = [
      "Cheap gooseneck kettle guide",
      "The gooseneck kettle, cheap",
      "Why a gooseneck kettle",
    ];
    const search = await startSearxng(() =>
      titles.map((title, index) => ({ title, snippet: "", url: `${site.url}/${index}` })),
    );
    const web = { search: { provider: "searxng", url: search.url }, allowPrivate: [site.host] };
    const { app } = await open(
      { "campaign.write": writing({ text: "Yours for $15" }) },
      { "rapport.yaml": JSON.stringify({ tools: { web } }) },
    );
    const { facts, keywords, pieces } = await runCampaign(app, NOTE);

    expect(keywords.en[0]).toBe("gooseneck kettle");
    expect(facts.filter(({ kind }) => kind !== "brief").map(({ text }) => text)).toEqual([
      "The Willow kettle holds water at one heat for 45 minutes.",
      "A gooseneck kettle keeps water steady for $15.",
    ]);
    expect(pieces[0].revisions[0].verdict.claims).toMatchObject([
      { text: "$15", doubt: { code: "wrong_source" } },
    ]);
  });

  test("what reviewers praise is quoted without names, and only then may praise be the angle", async () => {
    const channel =
      "title: Note\nvariants: 6\ntests: [angle]\nfields: { text: { about: it, max: 200 } }";
    const files = {
      "channels/note.yaml": channel,
      "reviews.csv": "name,stars,review\nMaria,5,We loved the pool.\nTom,1,The wifi was awful.",
    };
    const { app: writer, calls } = await open({}, files);
    const angles = ({ pieces }) => pieces[0].variants.map(({ attributes }) => attributes.angle);
    expect(angles(await runCampaign(writer, NOTE))).not.toContain("praise");

    const { reviews } = await openTestApp({ dir: writer.dir });
    await reviews.import(join(writer.dir, "reviews.csv"));
    await reviews.run();
    expect(angles(await runCampaign(writer, NOTE))).toContain("praise");
    expect(promptOf(calls("write").at(-1))).toContain(": We loved the pool.");
    expect(promptOf(calls("plan").at(-1))).not.toMatch(/Maria|wifi/);
  });

  test("a search outage is a notice", async () => {
    const search = await startSearxng(() => 403);
    const settings = { tools: { web: { search: { provider: "searxng", url: search.url } } } };
    const { app } = await open({}, { "rapport.yaml": JSON.stringify(settings) });
    const { notices, pieces } = await runCampaign(app, NOTE);
    expect([notices.length, pieces[0].status]).toEqual([1, "ready"]);
  });
});

test("what one round teaches reaches the next round's plan and its writer", async () => {
  const channel =
    "title: Note\nvariants: 3\ntests: [angle]\nfields: { text: { about: the note, max: 200 } }";
  const { app, calls } = await open({}, { "channels/note.yaml": channel });
  const first = await runCampaign(app, { ...NOTE, languages: ["en", "zh"] });
  const variants = first.pieces.flatMap((piece) => piece.variants);
  const best = variants[0].attributes.angle;
  await app.learning.record(
    variants.map(({ id, attributes }) => ({
      variant: id,
      start: "2027-03-01",
      end: "2027-03-07",
      impressions: 50_000,
      clicks: attributes.angle === best ? 3000 : 1000,
    })),
  );
  const second = await runCampaign(app, NOTE);
  expect(second.id).toBe("kettle-2");
  expect(second.pieces[0].variants.map(({ attributes }) => attributes.angle)).toContain(best);
  expect(promptOf(calls("write").at(-1))).toContain(`The angle "${best}" has done better`);
});
