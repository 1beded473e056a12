import { expect, test } from "vitest";
import { openTestApp } from "../../../../testing/app.js";
import { modelDown, promptOf, scriptedByPurpose } from "../../../../testing/models.js";
import { playScenarios } from "../play.js";
import { problemsOf } from "../report.js";
import { scenarioSettings } from "../settings.js";
import { captureScenario } from "./capture.js";
import { detailOfFact, detailsInFields, detailsInText } from "./details.js";
import { Disguise } from "./disguise.js";

const fact = (attribute, value, quote) => detailOfFact({ attribute, value, quote });
const fields = detailsInFields;

test.each([
  [fields({ name: "Ada Okafor" }), "Ms Okafor, or just ada", /^Ms Morgan, or just Alex$/],
  [fields({ name: "Will Smith" }), "Will will pay", /^Alex will pay$/],
  [fields({ name: "Alex Morgan" }), "Alex Morgan", /^Jamie Taylor$/],
  [fields({ 收件人: "林晓梅" }), "我是林晓梅，叫我曉梅或林女士", /^我是张小明，叫我小明或张女士$/],
  [fields({ phone: "+14158675309" }), "it is (415) 867-5309", /^it is \(415\) 555-0100$/],
  [[], "电话13812345678，或 138 1234 5678", /^电话13815550100，或 138 1555 0100$/],
  [[], "Write to Ada.O@mail.co.uk.", /^Write to person1@example.com.$/],
  [
    fields({ id: "K-4471" }),
    "k4471, 4471, RF-4471-1, $4471",
    /^k(?!4471)(\d{4}), \1, RF-\1-1, \$4471$/,
  ],
  [fields({ order: "K-2030" }), "K-2030 on 2030-03-05", /^K-(?!2030)\d{4} on 2030-03-05$/],
  [fields({ bookingRef: "QX7ZP2" }), "It is qx7zp2", /^It is [A-F]{2}\d[A-F]{2}\d$/],
  [
    fields({ shipTo: { city: "Salem, OR", zip: "97301" } }),
    "Salem 97301",
    /^Springfield (?!97301)\d{5}$/,
  ],
  [[], "Send it to 48 Wren Hill Road please", /^Send it to 1 Example Street please$/],
  [[], "寄到：南京西路1266号3栋", /^寄到：示例路1号$/],
  [[], "card 4111 1111 1111 1111", /^card 4242 4242 4242 4242$/],
  [fact("allergy", "peanuts", "I am allergic to peanuts"), "No peanuts!", /^No sesame!$/],
  [fact("age", "34", "I am 34"), "I am 34. Is it $34?", /^I am 40. Is it \$34\?$/],
  [
    fields({ items: [{ name: "Oolong tin", price: 2400 }] }),
    "Oolong tin 2400",
    /^Oolong tin 2400$/,
  ],
])("%j in %s", (known, text, disguised) => {
  const details = [...known, ...detailsInText(text)];
  expect(new Disguise(details, Math.random).apply(text)).toMatch(disguised);
});

test("a saved conversation holds none of the customer's details, and passes as it happened", async () => {
  const app = await openTestApp({ template: "shop" });
  const customer = await app.customers.ensure("lin");
  await app.customers.setProfile(customer, { name: "Lin Qiao", phone: "+1 503 867 5309" });
  const say = (text) => app.say(text, { customer: "lin" });
  await say("Qiao here, on 503-867-5309. Cancel K-2001");
  await say("yes");
  await say("Track order 2001");
  await say("Refund $70 on K-2003");
  await say("yes");
  const [approval] = await app.runs.approvals.list({ status: "pending" });
  await app.runs.approvals.decide(approval.id, { approve: true, by: "Mei" });
  await app.jobs.drain();
  const { conversation } = await say("How long does a refund take?");

  const captured = await captureScenario(app, await app.conversations.history.get(conversation));
  const scenario = scenarioSettings.parse(captured.scenario);
  const personal = /Qiao|"lin"|lin@|867.?5309|200[1-4]\b|HP200|Rivers|Alder|Salem|97301/;
  expect(JSON.stringify({ ...scenario, now: "" })).not.toMatch(personal);
  expect(JSON.stringify(scenario.answers)).toContain("Oolong tin");
  expect(captured.replaced).toContainEqual({ kind: "name", original: "Qiao", standIn: "Morgan" });
  expect(scenario.steps).toMatchObject([
    { expect: { outcome: "asked" } },
    { expect: { made: ["orders__cancel_order"] } },
    { expect: { outcome: "answered" } },
    { expect: { outcome: "asked" } },
    { expect: { waiting: ["orders__refund_order"] } },
    { staff: "approve", expect: { made: ["orders__refund_order"] } },
    { say: "How long does a refund take?" },
  ]);

  const files = await app.workspace.readFiles();
  const { value } = await playScenarios(app, [{ ...scenario, id: "", file: "" }], { files }).next();
  expect(problemsOf(value.runs[0])).toEqual([]);
  expect(value.runs[0].transcript[2].reply).toContain("was cancelled");
});

test("a call that waited shows as made once a draft lets it through", async () => {
  const app = await openTestApp({ template: "shop" });
  await app.say("Refund $70 on K-2003", { customer: "lin" });
  const { conversation } = await app.say("yes", { customer: "lin" });
  const { scenario } = await captureScenario(
    app,
    await app.conversations.history.get(conversation),
  );
  const shipped = [...(await app.workspace.readFiles())];
  const files = new Map(shipped.map(([path, text]) => [path, text.replace("t > 50", "t > 500")]));
  const { value } = await playScenarios(app, [{ ...scenario, id: "", file: "" }], { files }).next();
  expect(problemsOf(value.runs[0])).toEqual(["step 2: orders__refund_order was made, not waiting"]);
});

test("a model's reading finds what has no shape, sees no card, and its failure is told", async () => {
  const details = [
    { kind: "name", text: "Priyanka", standIn: "" },
    { kind: "fact", text: "on dialysis", standIn: "on holiday" },
  ];
  const chat = scriptedByPurpose({
    reply: "Hello!",
    "scenario.details": [{ object: { details } }, modelDown()],
  });
  const app = await openTestApp({ chat });
  const text = "Hi, Priyanka next door is on dialysis and lent me 4111 1111 1111 1111";
  const conversation = await app.conversations.history.get((await app.say(text)).conversation);
  expect(await captureScenario(app, conversation)).toMatchObject({
    readByModel: true,
    scenario: {
      steps: [{ say: "Hi, Alex next door is on holiday and lent me 4242 4242 4242 4242" }],
    },
  });
  expect(promptOf(chat.requests.at(-1))).not.toContain("4111");
  expect((await captureScenario(app, conversation)).readByModel).toBe(false);
});
