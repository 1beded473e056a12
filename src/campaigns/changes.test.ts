import { join } from "node:path";
import { expect, test } from "vitest";
import { openTestApp } from "../../testing/app.js";
import {
  BRIEF,
  reading,
  runCampaign,
  SHOP,
  scriptedWriter,
  sorting,
  writing,
} from "../../testing/campaigns.js";
import { modelDown, promptOf } from "../../testing/models.js";
import { campaignsOf } from "../library/campaigns.js";
import { standing } from "./copy.js";

const NOTE = { channels: ["note"] };
const PIECE = "note-1-en";

async function open(steps = {}, files = {}) {
  const chat = scriptedWriter(steps);
  const app = await openTestApp({ chat, files: { ...SHOP, ...files } });
  const calls = (purpose: string) =>
    chat.requests.filter((each) => each.purpose === `campaign.${purpose}`);
  return { app, campaigns: app.campaigns, calls };
}

const claimsOf = (piece) => standing(piece).verdict.claims;

test("an unsupported claim blocks until a person accepts it, and that lapses with its words", async () => {
  const { app, campaigns } = await open();
  const { id } = await runCampaign(app, NOTE);
  const edit = (text) => campaigns.edit(id, PIECE, { copy: { a: { text } }, by: "Ana" });

  const blocked = await edit("It is $49. It has a lifetime warranty.");
  const [price, warranty] = claimsOf(blocked);
  expect([blocked.status, price.quotes[0].text, warranty.doubt.code]).toEqual([
    "blocked",
    "$49",
    "no_evidence",
  ]);
  const accept = () => campaigns.accept(id, PIECE, { claims: [warranty.id], by: "Bo" });
  expect((await accept()).status).toBe("ready");
  const manifest = JSON.parse((await campaigns.export(id)).files.get("manifest.json"));
  expect(manifest.variants[0].claims.map(({ acceptedBy }) => acceptedBy)).toEqual([null, "Bo"]);

  expect((await edit("Just $49. It has a lifetime warranty.")).status).toBe("ready");
  expect((await edit("Just $49. Its lid has a lifetime warranty.")).status).toBe("blocked");
  await expect(accept()).rejects.toMatchObject({ code: "claim_changed" });
  expect((await edit("Just $49. It has a lifetime warranty.")).status).toBe("blocked");
});

test("a sentence that was not read is not supported, and is read later without a rewrite", async () => {
  const skipping = reading((sentence) => (sentence.includes("Second") ? undefined : []));
  const { app, campaigns, calls } = await open({
    "campaign.write": writing({ text: "First line. Second line." }),
    "campaign.claims": [modelDown(), skipping, reading(() => [])],
  });
  const { id, pieces } = await runCampaign(app, NOTE);
  const unread = (piece) => [piece.status, ...claimsOf(piece).map(({ text }) => text)];
  expect(unread(pieces[0])).toEqual(["blocked", "First line.", "Second line."]);
  expect(unread(await campaigns.check(id, PIECE))).toEqual(["blocked", "Second line."]);
  expect((await campaigns.export(id)).exported).toEqual([PIECE]);
  expect(calls("revise")).toEqual([]);
});

test("subjects and alt text are read too", async () => {
  const bad = writing({ headline: "Only $9", picture: "A lifetime warranty seal" });
  const { app } = await open({ "campaign.write": bad, "campaign.revise": bad });
  const [piece] = (await runCampaign(app, { channels: ["meta"] })).pieces;
  expect(claimsOf(piece).map(({ slot }) => slot.field)).toEqual(["headline", "picture"]);
  expect([piece.status, piece.pictures]).toEqual(["blocked", []]);
});

test("another product's figures and reviews are kept from the writer, and support nothing", async () => {
  const files = {
    "knowledge/teapot.md": "# Willow teapot\n\nThe Willow teapot costs $19.",
    "reviews.csv":
      "product,stars,review\nkettle,5,We loved the handle.\nteapot,5,We loved the glaze.",
  };
  const sort = sorting((text) => (text.includes("teapot") ? "other" : "product"));
  const steps = { "campaign.sort": sort, "campaign.write": writing({ text: "Yours for $19" }) };
  const { app, calls } = await open(steps, files);
  const { reviews } = await openTestApp({ dir: app.dir });
  await reviews.import(join(app.dir, "reviews.csv"));
  await reviews.run();

  const [piece] = (await runCampaign(app, NOTE)).pieces;
  expect(promptOf(calls("write")[0])).toContain("the handle");
  expect(promptOf(calls("write")[0])).not.toMatch(/\$19|glaze/);
  expect(piece.revisions[0].verdict.claims[0].doubt.code).toBe("other_product");
});

test("an instruction can add variants, and its result is checked and sent back", async () => {
  const variants = ["Willow kettle", "Only $9", "Tea at last"].map((text) => ({ text }));
  const mended = { a: variants[0], b: { text: "Only $49" }, c: variants[2] };
  const { app, campaigns, calls } = await open({
    "campaign.instruct": { object: { variants, shared: {} } },
    "campaign.revise": [{ object: mended }],
  });
  const { id } = await runCampaign(app, NOTE);
  const asked = { instruction: "Two more", by: "Ana", revision: 1 };
  const piece = await campaigns.revise(id, PIECE, asked);

  expect(standing(piece)).toMatchObject({ by: "Ana", instruction: "Two more", copy: mended });
  expect(promptOf(calls("revise")[0])).toMatch(/Two more.*b\.text: "\$9" is not supported/s);
  expect((await campaigns.export(id)).files.get(`${PIECE}/c.txt`)).toContain(`${PIECE}-c`);
  await expect(campaigns.revise(id, PIECE, asked)).rejects.toThrow("changed by Ana");
});

test("an export's approval shows its words, and once they change it must say which it is for", async () => {
  const { app, campaigns } = await open();
  const { id, approval: first } = await runCampaign(app, { ...NOTE, checkpoints: ["export"] });
  const edit = (by) => campaigns.edit(id, PIECE, { copy: { a: { text: `Tea for ${by}` } }, by });
  const approve = (approval) => campaigns.decide(id, { approve: true, by: "Bo", approval });
  await edit("Mei");
  await expect(edit("Bo")).rejects.toThrow("changed by Mei");
  await expect(approve(undefined)).rejects.toMatchObject({ code: "words_unseen" });
  await expect(approve(first)).rejects.toMatchObject({ code: "words_unseen" });

  const [waiting] = await app.runs.approvals.list({ status: "pending" });
  expect(waiting.args.pieces).toEqual([{ id: PIECE, words: { a: { text: "Tea for Mei" } } }]);
  await approve(waiting.id);
  expect((await campaigns.get(id)).status).toBe("written");
});

test("a campaign whose pieces all failed has failed, and asks for no approval", async () => {
  const { app, campaigns } = await open({ "campaign.write": [modelDown(), writing({})] });
  const { id, status, approval } = await runCampaign(app, { ...NOTE, checkpoints: ["export"] });
  expect([status, approval]).toEqual(["failed", null]);
  await campaigns.retry(id);
  await app.jobs.drain();
  expect((await campaigns.get(id)).status).toBe("awaiting_export");
});

test("a voice is proposed only with traits that the samples bear out", async () => {
  const real = { trait: "Short sentences", quote: "Kettle on." };
  const invented = { trait: "Puns", quote: "Tea-riffic" };
  const { campaigns } = await open({
    "campaign.voice": [[real, invented], [invented]].map((traits) => ({
      object: { voice: "Be brief.", traits },
    })),
  });
  const samples = ["Kettle on. Feet up. ".repeat(6)];
  expect(await campaigns.proposeVoice(samples)).toEqual({ voice: "Be brief.", traits: [real] });
  await expect(campaigns.proposeVoice(samples)).rejects.toMatchObject({ code: "no_voice" });
  await expect(campaigns.proposeVoice(["Hi"])).rejects.toMatchObject({ code: "bad_samples" });
});

test("the library goes from a brief to an export", async () => {
  const campaigns = campaignsOf((await open()).app);
  await expect(campaigns.run({ ...BRIEF, launch: "soon" })).rejects.toThrow("launch");
  const { id, pieces } = await campaigns.run({ ...BRIEF, ...NOTE, checkpoints: ["export"] });
  const copy = { a: { text: "A lifetime warranty" } };
  const change = { piece: PIECE, by: "Ana", revision: pieces[0].revision, copy };
  const [claim] = (await campaigns.edit(id, change)).pieces[0].claims;
  expect(claim).toMatchObject({ field: "a.text", problem: expect.any(String) });

  const { approval } = await campaigns.accept(id, { piece: PIECE, by: "Ana", claims: [claim.id] });
  await campaigns.approve(id, { approval, by: "Bo" });
  expect((await campaigns.export(id)).files.get(`${PIECE}/a.txt`)).toContain("lifetime");
});
