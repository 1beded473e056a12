import { expect, it } from "vitest";
import { openTestApp } from "../../../testing/app.js";
import { marketReader, startMarket } from "../../../testing/tasks.js";
import type { ResearchRequest } from "../index.js";
import { checkProposals, type Proposal } from "./check.js";

async function setUp(change: (settings: object) => object = (settings) => settings) {
  const market = await startMarket();
  const files = { "rapport.yaml": JSON.stringify(change(market.settings)) };
  const { tasks } = await openTestApp({ chat: marketReader(), files });
  const research = async (more: Partial<ResearchRequest> = {}) =>
    tasks.run((await tasks.research({ product: "smart coffee machines", ...more })).id);
  return { ...market, tasks, research };
}

it("reports what the pages bear out, and nothing else", async () => {
  const { research, site } = await setUp();
  const { status, result } = await research();

  expect(status).toBe("done");
  expect(result).toContain("| Mokabot | $29 [3] |");
  expect(result).toContain("**Price range**: $29 [3] – $349 [2]");
  expect(result).toContain("| Mokabot does not support voice control. [");
  expect(result).toContain("Undercut Brewly's $129. [1]");
  expect(result).toContain("Offer a larger tank. [4]\n");
  expect(result).toContain(
    `3. “The Mokabot Mini costs $29.” [Mokabot Mini](${site.url}/mokabot), stored 20`,
  );
  expect(result).not.toMatch(/\$19|\$59|\$99|reliable|leaking|warranty/);
});

it("tells an empty search from an outage, and writes no report for either", async () => {
  const { research, state, tasks } = await setUp();
  state.search = [];
  const empty = await research();
  state.search = 503;
  const down = await research();

  expect([empty.error?.code, down.error?.code]).toEqual(["no_results", "search_unavailable"]);
  expect([...(await tasks.files.list(empty.id)), ...(await tasks.files.list(down.id))]).toEqual([]);
  state.search = undefined;
  await tasks.resume(down.id);
  expect((await tasks.run(down.id)).status).toBe("done");
});

it("works from what it is given where there is no search, and names what it could not read", async () => {
  const { research, site } = await setUp(({ tools, ...rest }: { tools?: { web: object } }) => ({
    ...rest,
    tools: { web: { ...tools?.web, search: undefined } },
  }));
  await expect(research()).rejects.toThrow("tools.web.search");
  const documents = [{ url: "notes.md", title: "Zed", text: "The Zed costs $75." }];
  const { result } = await research({ urls: [`${site.url}/kaffo`, `${site.url}/gone`], documents });
  expect(result).toMatch(/\$75 \[1\] – \$349 \[2\][\s\S]*Could not be read: \S+\/gone/);
});

it("compares with the last report, citing both pages", async () => {
  const { research, pages } = await setUp();
  await research();
  pages["/kaffo"] = pages["/kaffo"].replace("$349", "$299");
  const { result } = await research();
  expect(result).toMatch(/\*\*Kaffo\*\*: \$349 \[\d+\] → \$299 \[2\]/);
  expect(result).toContain("“The Kaffo Pro costs $349.”");
});

it("writes a partial report when the budget runs out, and a whole one when resumed", async () => {
  const { research, tasks } = await setUp();
  const { id, status, result } = await research({ limits: { steps: 8 } });
  expect([status, result]).toEqual(["partial", expect.stringContaining("this report is partial")]);
  await tasks.resume(id, { steps: 20 });
  expect((await tasks.run(id)).result).not.toContain("partial");
  expect((await tasks.files.read(id, "report.md")).version).toBe(2);
});

it("keeps a page's markup as text", async () => {
  const { research, pages, tasks } = await setUp();
  pages["/kaffo"] +=
    "<p>Owners wrote &lt;script&gt;x()&lt;/script&gt; and ![a](a.png) on Kaffo forums.</p>";
  const { bytes } = await tasks.files.read((await research()).id, "report.html");
  const html = Buffer.from(bytes).toString();
  expect(html).toContain("&lt;script&gt;x()");
  expect(html).not.toMatch(/<script|<img/);
});

const text = [
  "Alba",
  "It costs $290.",
  "Boro",
  "It costs $40.",
  "Alba is $15, and Boro is $25.",
  "小熊售价 199 元。",
];
const page = { id: "p", url: "u", title: "Guide", fetchedAt: 0, text: text.join("\n") };
const others: Proposal[] = ["Alba", "Boro"].map((brand) => ({ kind: "price", brand, quote: "" }));

it.each([
  ["Alba", "It costs $290.", "$290", "$290"],
  ["Alba", "It costs $290.", "$29", undefined],
  ["Alba", "It costs $29", "$29", undefined],
  ["Alba", "It costs $40.", "$40", undefined],
  ["Alba", "Alba is $15, and Boro is $25.", "$25", undefined],
  ["Boro", "Alba is $15, and Boro is $25.", "25", "$25"],
  ["Cera", "It costs $40.", "$40", undefined],
  ["小熊", "小熊售价 199 元", "¥199", "199 元"],
])("of %s, “%s” and %s keeps %s", (brand, quote, value, kept) => {
  const { facts } = checkProposals([...others, { kind: "price", brand, quote, value }], page);
  expect(facts[0]?.value).toBe(kept);
});
