import { generateKeyPairSync, verify } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { randomBinomial, randomLcg } from "d3-random";
import { describe, expect, onTestFinished, test } from "vitest";
import { openTestStore, temporaryFolder } from "../../../testing/store.js";
import { createRuntime } from "../../runtime.js";
import { createLearning, learningMigrations, learningSettings, type Variant } from "./index.js";

const variant = (id: string, more: Partial<Variant> = {}): Variant => ({
  id,
  campaign: "spring",
  channel: "ads",
  test: "ad",
  attributes: {},
  ...more,
});
const day = (date: string) => ({ start: date, end: date });

async function open(settings: object = {}, seed = 0.1) {
  const test = await openTestStore(learningMigrations, createRuntime({ random: randomLcg(seed) }));
  const dir = temporaryFolder();
  const learning = createLearning({
    ...test,
    dir,
    settings: () => learningSettings.parse(settings),
  });
  const register = (variants: Variant[]) =>
    test.store.write((tx) => learning.register(tx, variants));
  await register([variant("ad-a"), variant("ad-b")]);
  const load = (content: string | Buffer, options = {}) => {
    writeFileSync(join(dir, "results.csv"), content);
    return learning.importFile(join(dir, "results.csv"), options);
  };
  const counts = async () =>
    (await learning.report("spring")).tests[0]?.variants.map(
      ({ successes, impressions }) => `${successes}/${impressions}`,
    );
  return { dir, learning, register, load, counts };
}

describe("importing", () => {
  const google = `Ad report\n"March 2, 2026 - March 8, 2026"\nFinal URL,Impr.,Clicks,Conversions
https://example.com/?utm_content=ad-a&x=1,"1,234",56,1.5\nhttps://example.com/?utm_content=ad-b,900,--,0\nTotal: Account,"2,134",56,1.5\n`;
  const meta = `Reporting starts,Reporting ends,Ad name,Impressions,Link clicks,Clicks (all)
2026-03-02,2026-03-08,,2134,56,99\n2026-03-02,2026-03-08,Spring | ad-a,1234,56,99\n2026-03-02,2026-03-08,AD-B,900,,\n`;
  const chinese =
    "日期;变体;展示次数;点击次数\n2026年3月2日;ad-a;1.000;50\n2026/3/3;ad-a;234;6\n2026/3/3;ad-b;900;0\n";

  test.each([
    ["Google Ads", google],
    [
      "Google Ads for Excel",
      Buffer.from(`\uFEFF${google.replace(/,(?=\S)(?!\d{3}")/g, "\t")}`, "utf16le"),
    ],
    ["Meta", meta],
    ["a Chinese spreadsheet", chinese],
  ])("%s", async (_name, content) => {
    const { load, counts } = await open({ reward: "clicks" });
    await load(content);
    expect(await counts()).toEqual(["56/1234", "0/900"]);
  });

  test("columns can be mapped, and a period given", async () => {
    const { load, counts } = await open();
    const file = "Creative,Seen,Taps\nad-a,100,7\nad-z,5,1\n";
    const columns = { variant: "Creative", impressions: "Seen", clicks: "Taps" };
    await expect(load(file, { columns })).rejects.toThrow("does not say which days");
    const { skipped } = await load(file, { columns, from: "2026-03-02" });
    expect(skipped).toEqual([{ row: 3, reason: '"ad-z" is no variant of ours' }]);
    expect(await counts()).toEqual(["7/100", "0/0"]);
  });

  test("the same period again replaces it", async () => {
    const { load, counts } = await open();
    await load(chinese);
    expect(await load(meta)).toMatchObject({ imported: 2, replaced: 3 });
    expect(await counts()).toEqual(["56/1234", "0/900"]);
  });

  test.each([
    ["2026-04-02,ad-b,10,11", "Row 3: 11 clicks are more than its 10 impressions"],
    ["01/02/2026,ad-b,10,1", 'Row 3: "01/02/2026" could be'],
    ["2026-04-02,ad-b,many,1", 'Row 3: impressions: "many" is not a number'],
    ["2026-03-05,ad-b,10,1", "ad-b has one total for 2026-03-02 to 2026-03-08"],
  ])("a failed import changes nothing: %s", async (row, message) => {
    const { load, counts } = await open();
    await load(meta);
    await expect(
      load(`Day,Variant,Impressions,Clicks\n2026-04-01,ad-a,10,1\n${row}\n`),
    ).rejects.toThrow(message);
    expect(await counts()).toEqual(["56/1234", "0/900"]);
  });

  test("GA4 alone gives no rate, and lends its conversions to a channel's impressions", async () => {
    const { load, counts } = await open({ reward: "conversions" });
    const ga4 =
      "# ------\n# Traffic\n#\n# Start date: 20260302\n# End date: 20260308\nSession manual ad content,Sessions,Key events\n(not set),900,9\nad-a,50,4\nad-b,3,0\n";
    expect((await load(ga4)).warnings).toEqual([expect.stringContaining("no impressions")]);
    expect(await counts()).toEqual(["0/0", "0/0"]);
    await load(meta);
    expect(await counts()).toEqual(["4/1234", "0/900"]);
  });

  test("opens come with a warning", async () => {
    const { learning } = await open({ reward: "opens" });
    expect((await learning.report("spring")).summary.join()).toContain("inflated");
  });
});

describe("what decides", () => {
  const sales = `Day,Ad name,Impressions,Link clicks,Purchases,Amount spent (USD),Purchases conversion value
2026-03-02,ad-a,10000,600,3,"$300.00",450.50\n2026-03-02,ad-b,10000,300,20,200,"3,000.00"\n`;

  test.each([
    [{}, sales, "conversions", "ad-b"],
    [{}, sales.replace(",3,", ",0,").replace(",20,", ",0,"), "clicks", "ad-a"],
    [{ reward: "clicks" }, sales, "clicks", "ad-a"],
  ])("with %j, case %#", async (settings, file, reward, leader) => {
    const { load, learning } = await open(settings);
    await load(file);
    const [test] = (await learning.report("spring")).tests;
    expect(test).toMatchObject({ reward, leader });
    expect(test.split[leader]).toBeGreaterThan(0.9);
  });

  test("spend and revenue give the cost of a conversion and the return", async () => {
    const { load, learning } = await open();
    await load(sales);
    const { tests, returns } = await learning.report("spring");
    expect(returns).toMatchObject({ spend: 500, revenue: 3450.5 });
    expect(tests[0].variants[1].returns).toMatchObject({
      costPerConversion: 10,
      returnOnSpend: 15,
    });
  });

  test("days that only one variant has are named, and one channel is never the weakest", async () => {
    const { learning } = await open();
    const row = (variant, date, clicks) => ({ variant, ...day(date), impressions: 5000, clicks });
    await learning.record([row("ad-a", "2026-03-02", 400), row("ad-b", "2026-03-09", 100)]);
    const { tests, channels, weakest, summary } = await learning.report("spring");
    expect([tests[0].leader, channels.length, weakest]).toEqual([null, 1, null]);
    expect(summary.join()).toContain("ad-b on 2026-03-09 cannot be compared");
    expect(summary.join()).not.toContain("weakest");
  });
});

test("GA4 and HubSpot are read page by page", async () => {
  const { privateKey, publicKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const answer = (url: URL, body: string, authorization?: string) => {
    if (url.pathname === "/token") {
      const [head, claims, signature = ""] =
        new URLSearchParams(body).get("assertion")?.split(".") ?? [];
      const signed = verify(
        "sha256",
        Buffer.from(`${head}.${claims}`),
        publicKey,
        Buffer.from(signature, "base64url"),
      );
      return signed && { access_token: "secret" };
    }
    if (authorization !== "Bearer secret") return undefined;
    const values = (...all: string[]) => all.map((value) => ({ value }));
    if (url.pathname === "/v1beta/properties/7:runReport") {
      const id = ["ad-a", "ad-b"][JSON.parse(body).offset] ?? "";
      return {
        rowCount: 2,
        rows: [{ dimensionValues: values(id, "20260302"), metricValues: values("9", "2", "5") }],
      };
    }
    const after = url.searchParams.get("after");
    const name = after === "MTAw=" ? "ad-b" : (after ?? "Spring ad-a");
    const email = {
      name,
      publishDate: "2026-03-02T08:00:00Z",
      stats: { counters: { delivered: 100, click: 9 } },
    };
    return {
      results: [email, { name: "A draft" }],
      ...(!after && { paging: { next: { after: "MTAw%3D" } } }),
    };
  };
  const server = createServer(async (request, response) => {
    const body = answer(
      new URL(request.url ?? "", "http://localhost"),
      await text(request),
      request.headers.authorization,
    );
    response.writeHead(body ? 200 : 401).end(JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const ga4 = { property: 7, credentials: "key.json", url };
  const { dir, learning, counts } = await open({
    reward: "conversions",
    ga4,
    hubspot: { token: "secret", url },
  });
  await expect(learning.pull()).rejects.toMatchObject({ code: "bad_credentials" });
  const private_key = privateKey.export({ type: "pkcs8", format: "pem" });
  writeFileSync(
    join(dir, "key.json"),
    JSON.stringify({ client_email: "a@example.com", token_uri: `${url}/token`, private_key }),
  );
  expect(await learning.pull()).toMatchObject({
    ga4: { imported: 2 },
    hubspot: { imported: 2, replaced: 0 },
  });
  expect(await counts()).toEqual(["2/100", "2/100"]);
});

test("the weakest channel is judged against its own past, once there is one", async () => {
  const { learning, register } = await open();
  const angles = ["value", "story"];
  const inChannel = (campaign: string, channel: string) =>
    angles.map((angle) =>
      variant(`${campaign}-${channel}-${angle}`, {
        campaign,
        channel,
        test: channel,
        attributes: { angle },
      }),
    );
  const run = async (campaign: string, clicks: Record<string, number>) => {
    const variants = Object.keys(clicks).flatMap((channel) => inChannel(campaign, channel));
    await register(variants);
    await learning.record(
      variants.map(({ id, channel }) => ({
        variant: id,
        ...day("2026-03-02"),
        impressions: 5000,
        clicks: clicks[channel],
      })),
    );
    return learning.report(campaign);
  };
  expect(await run("one", { email: 500, meta: 50 })).toMatchObject({
    weakest: null,
    summary: [expect.stringContaining("too early")],
  });
  expect(await run("two", { email: 300, meta: 55 })).toMatchObject({
    weakest: "email",
    nextTest: { channel: "email", attribute: "angle" },
  });
});

test("over five campaigns, an angle that truly works takes a growing share of the plans", async () => {
  const options = {
    angle: ["value", "story", "urgency", "proof"],
    tone: ["warm", "brisk", "playful"],
  };
  const [teams, tests, perTest] = [5, 4, 2];
  const shares = [0, 0, 0, 0, 0];
  for (let team = 1; team <= teams; team++) {
    const { learning, register } = await open({}, team / 10);
    const binomial = randomBinomial.source(randomLcg(team / 7));
    for (const round of shares.keys()) {
      const planned = await Promise.all(
        Array.from({ length: tests }, () => learning.choose("email", options, perTest)),
      );
      const variants = planned.flatMap((drawn, test) =>
        drawn.map((attributes, index) =>
          variant(`v${round}${test}${index}`, {
            campaign: `c${round}`,
            channel: "email",
            test: `t${test}`,
            attributes,
          }),
        ),
      );
      await register(variants);
      const works = ({ attributes }: Variant) => attributes.angle === "proof";
      // Each campaign has a rate of its own, which must not be credited to its attributes.
      const clicks = (each: Variant) =>
        binomial(3000, (0.05 - 0.007 * round) * (works(each) ? 1.3 : 1))();
      await learning.record(
        variants.map((each) => ({
          variant: each.id,
          ...day(`2026-0${round + 1}-05`),
          impressions: 3000,
          clicks: clicks(each),
        })),
      );
      shares[round] =
        (shares[round] ?? 0) + variants.filter(works).length / variants.length / teams;
    }
    expect((await learning.guidance("email")).join()).toContain('"proof" has done better');
  }
  console.info(`Share of the plans, by campaign: ${shares.map((share) => share.toFixed(2))}`);
  expect(shares[0]).toBeLessThan(0.4);
  expect(shares[4]).toBeGreaterThan(0.55);
});
