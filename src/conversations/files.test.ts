import { expect, test } from "vitest";
import { openChannel } from "../../testing/channel.js";
import { modelDown, scriptedModel } from "../../testing/models.js";
import { openOrders, POLICIES, refund } from "../../testing/orders.js";
import { dataUrlOf, pngOf } from "../../testing/pictures.js";
import { CRISIS, SEND, serveDesk } from "../../testing/server.js";
import { startSite } from "../../testing/web.js";
import { DAY_MS } from "../durations.js";
import { TooLargeError } from "../errors.js";

const png = await pngOf();
const photo = { files: [{ name: "pot.png", bytes: png }] };
const voice = { files: [{ name: "note.amr", bytes: Buffer.from("#!AMR\n\0\0\0\0\0\0\0\0") }] };

const NEEDS_PHOTO = POLICIES.replace(
  "      require:\n",
  '      require:\n        - { that: files.photos > 0, else: "Please send a photo of it." }\n',
);
const FLOW = `
flows:
  damage:
    title: damage claim
    words: [damage claim]
    steps:
      - confirm: Refund 60 on K-1?
      - { call: refund, args: { order: K-1, amount: 60 } }
`;

const storedFiles = async (app) =>
  (await app.store.db.selectFrom("blobs").select("id").execute()).length;

test.each([
  ["a flow", () => undefined, FLOW, ""],
  ["a flow, with words", () => undefined, FLOW, "here it is"],
  [
    "a model's call",
    () => scriptedModel([refund(60), "One moment is fine.", "NO_ANSWER", "NO_ANSWER"]),
    "",
    "",
  ],
])("%s waits for its photo, which staff get with the approval", async (_, model, agent, words) => {
  let skipped = 0;
  const runtime = { now: () => Date.now() + skipped };
  const app = await openOrders(model(), { policies: NEEDS_PHOTO, agent, runtime });
  expect((await app.say("I want to make a damage claim")).reply).toContain("send a photo of it");
  expect((await app.say("one moment")).reply).toContain("send a photo of it");

  const asked = await app.say(words, photo);
  expect(asked.reply).toMatch(/I have your photo[\s\S]*Refund 60 on (order )?K-1\?$/);
  await app.say("", { choice: asked.choices?.[0].id });
  const [approval] = await app.runs.approvals.list({ status: "pending" });
  const [id] = approval.basis?.photos ?? [];
  expect(await app.attachments.find(id)).toMatchObject({ name: "pot.jpg" });
  expect(app.writes()).toEqual([]);

  skipped = 2 * DAY_MS;
  await app.runs.approvals.decide(approval.id, { approve: true, by: "Ann" });
  await app.jobs.drain();
  expect(app.writes()).toEqual(['K-1/refund {"amount":60}']);
});

test("nobody is asked for a photo that would not help", async () => {
  const agent = FLOW.replace("order: K-1", "order: K-3");
  const app = await openOrders(undefined, { policies: NEEDS_PHOTO, agent });
  expect((await app.say("I want to make a damage claim")).reply).toContain("someone else's");
});

test("a file leaves a question open, and a spoken yes confirms nothing", async () => {
  let heard = "yes";
  const service = await startSite(() => ({ text: heard, usage: { seconds: 30 } }));
  const settings = `
limits: { spendingPerDay: { customer: { cost: 1 } } }
models: { transcription: { provider: openai-compatible, url: "${service.url}", model: m, price: 1 } }`;
  const app = await openOrders(undefined, { agent: FLOW.replaceAll("60", "6"), settings });
  await app.say("I want to make a damage claim");
  expect((await app.say("", photo)).reply).toMatch(/I have your photo[\s\S]*Refund 6 on K-1\?$/);
  expect((await app.say("", voice)).reply).toMatch(/type or press[\s\S]*Refund 6 on K-1\?$/);
  expect(app.writes()).toEqual([]);
  await app.say("yes");
  expect(app.writes()).toHaveLength(1);

  await app.say("", voice);
  expect((await app.say("", voice)).reply).toContain("Could you type it");
  expect(service.requests).toHaveLength(2);
  heard = CRISIS;
  expect((await app.say("", { ...voice, customer: "u2" })).outcome).toBe("crisis");
});

test("a model that sees gets no stopped photo, and its refusal loses no turn", async () => {
  const chat = scriptedModel(["That is a red teapot.", modelDown(), "I will pass that on."]);
  const app = await openOrders(Object.assign(chat, { vision: true }));
  const shown = [];
  const generate = chat.generate;
  chat.generate = (request) => {
    shown.push(request.messages.at(-1).pictures?.length ?? 0);
    return generate(request);
  };
  expect((await app.say("My chest hurts and I can't breathe", photo)).outcome).toBe("handoff");
  expect((await app.say("", photo)).reply).toBe("That is a red teapot.");
  expect((await app.say("the lid came off it", photo)).reply).toMatch(
    /I have your photo[\s\S]*pass that on/,
  );
  expect(shown).toEqual([1, 2, 0]);
});

test("a channel's files are fetched, named if they fail, and sent back out", async () => {
  const tries = [];
  async function download(ref) {
    tries.push(ref);
    if (ref === "large") throw new TooLargeError("too_large", "It is too large.");
    if (ref === "gone" || tries.length === 1) throw new Error("The connection was reset.");
    return png;
  }
  const line = await openChannel({ limits: { files: "apart" }, adapter: { download } });
  const files = ["fine", "large", "gone"].map((ref) => ({ ref, name: `${ref}.png` }));
  const [{ text }] = await line.write("你好", { files });
  expect(text).toMatch(/照片已收到.*“large.png”超过 20 MB.*“gone.png”没有接收成功/);
  expect(tries.toSorted()).toEqual(["fine", "fine", "gone", "gone", "gone", "large"]);

  const { attachments, conversations, jobs } = line.app;
  const { id, customer } = await conversations.history.get(await line.conversation());
  const label = await attachments.upload(customer, "staff", {
    name: "label",
    bytes: Buffer.from("%PDF-1.4"),
  });
  await conversations.desk.reply(id, "Ann", "", [label.id]);
  await jobs.drain({ all: true });
  expect(line.sent.slice(1)).toMatchObject([{ text: "", files: [{ name: "label.pdf" }] }]);
});

test("a cited passage's picture follows the answer as a file", async () => {
  const line = await openChannel({ limits: { files: "apart" } });
  const text = `# Kayaks\n\nKayak hire is $12 an hour.\n\n![Jetty map](${dataUrlOf(png)})`;
  await line.app.knowledge.upload("kayaks.md", Buffer.from(text));
  expect(await line.write("How much is kayak hire?")).toMatchObject([
    { text: expect.stringContaining("$12"), files: [] },
    { text: "", files: [{ mediaType: "image/jpeg" }] },
  ]);
});

test("a channel that takes no files says so to the operator", async () => {
  const line = await openChannel();
  await line.write("hello");
  const reply = line.app.conversations.desk.reply(await line.conversation(), "Ann", "", ["file_1"]);
  await expect(reply).rejects.toMatchObject({ code: "files_not_taken" });
});

test("an upload is its customer's alone, within an allowance, and goes with its message", async () => {
  let skipped = 0;
  const runtime = { now: () => Date.now() + skipped };
  const settings = { attachments: { megabytesPerDay: { customer: 0.5 } } };
  const { app, as } = await serveDesk(settings, undefined, { runtime });
  const [ana, bo, staff] = [await as("customer"), await as("customer", "u2"), await as("operator")];
  const upload = () => ana("POST /api/v1/attachments?name=a.html", "<script>1</script>");
  const { id } = (await upload()).body;
  await upload();
  expect((await upload()).body.error.code).toBe("file_allowance");

  expect((await bo(SEND, { files: [id] })).body.error.code).toBe("unknown_file");
  const sent = await ana(SEND, { id: "m1", files: [id] });
  expect(sent.body.reply).toContain("I have your file");
  expect((await ana(SEND, { id: "m1", files: [id] })).body.id).toBe(sent.body.id);

  const GET = `GET /api/v1/attachments/${id}`;
  expect((await bo(GET)).status).toBe(404);
  expect((await staff(`GET /api/v1/files/${id}`)).status).toBe(404);
  expect((await ana(GET)).text).toBe("<script>1</script>");
  expect(Object.fromEntries((await staff(GET)).headers)).toMatchObject({
    "content-type": "text/plain",
    "content-disposition": "attachment; filename*=UTF-8''a.html.txt",
    "content-security-policy": "default-src 'none'; sandbox",
  });
  expect((await app.access.audit.list()).entries[0].action).toBe("attachment.read");

  skipped = DAY_MS + 1;
  await app.attachments.pruneUnsent();
  expect(await storedFiles(app)).toBe(1);
  const customer = await app.customers.ensure("u1");
  const exported = await app.customers.export(customer);
  expect(exported).toMatchObject({ files: [{ id }], attachments: [{ id, name: "a.html.txt" }] });
  await app.customers.forget(customer, [exported.attachments[0].message]);
  expect(await storedFiles(app)).toBe(0);
});
