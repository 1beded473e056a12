import { expect, it } from "vitest";
import { openTestApp } from "../../../testing/app.js";
import { promptOf } from "../../../testing/models.js";
import { marketReader, startMarket } from "../../../testing/tasks.js";
import type { ResearchRequest } from "../index.js";

async function setUp(change = (settings) => settings, script = {}, documents = {}) {
  const market = await startMarket();
  const files = { "rapport.yaml": JSON.stringify(change(market.settings)), ...documents };
  const chat = marketReader(script);
  const app = await openTestApp({ chat, files });
  const { tasks } = app;
  const research = async (more: Partial<ResearchRequest> = {}) =>
    tasks.run((await tasks.research({ product: "smart coffee machines", ...more })).id);
  const shown = (...purposes: string[]) =>
    chat.requests
      .filter(({ purpose }) => purposes.includes(purpose))
      .map(promptOf)
      .join("\n");
  return { ...market, app, tasks, research, shown };
}

it("reports what the pages bear out, and says what it left out", async () => {
  const { research, site, shown } = await setUp();
  const { status, result } = await research({ question: "Who is cheapest?" });

  expect(status).toBe("done");
  expect(shown("research.write")).toContain("The question: Who is cheapest?");
  expect(result).toContain("| Price | $129 [1] | $349 [2] | $29 [3] |");
  expect(result).toContain("**Try $119†.**");
  expect(result).toContain(`3. [Mokabot Mini](${site.url}/mokabot) · read `);
  expect(result).toMatch(/Research brief · \d+ [A-Z][a-z]+ 20\d\d/);
  expect(result).toContain("did not bear them out: 2 notes and 1 passage.");
  expect(result).not.toMatch(/\$19|\$59|\$99|Undercut/);
});

it("keeps a passage that the model mends", async () => {
  const passages = [{ id: "advice.1.reason", text: "Brewly asks $129 [1]." }];
  const { research, shown } = await setUp(undefined, {
    "research.mend": [{ object: { passages } }],
  });
  expect((await research()).result).toContain("Undercut their offer.");
  expect(shown("research.mend")).toContain("advice.1.reason: No fact that it cites gives $99");
});

it("reads a long page to its end, and opens a page's link but no address of the model's own", async () => {
  const { research, pages, site } = await setUp(
    (settings) => ({ ...settings, tasks: { learn: false, readTokens: 500 } }),
    {
      "research.follow": () => ({
        object: { queries: [], open: [`${site.url}/zed`, `${site.url}/made-up`] },
      }),
    },
  );
  const { "/kaffo": kaffo } = pages;
  pages["/kaffo"] =
    `${kaffo}<p>See <a href="/zed">a rival</a>.</p>${"<p>Coffee is a drink that many enjoy.</p>".repeat(150)}<p>Owners find it heavy.</p>`;
  // Not enumerable, so that the search does not find them.
  Object.defineProperties(pages, {
    "/zed": { value: "<title>Zed</title><p>The Zed costs $75.</p>" },
    "/made-up": { value: "<title>Yam</title><p>The Yam costs $76.</p>" },
  });
  const { result } = await research();
  expect(result).toMatch(/Owners find it heavy[\s\S]*\$75/);
  expect(result).not.toContain("$76");
});

it("takes our product from our documents, and lets only public ones shape a search", async () => {
  const { research, app, pages, shown } = await setUp(undefined, undefined, {
    "knowledge/aroma.md": "# Aroma\n\nThe Aroma costs $199.",
  });
  await app.knowledge.sync();
  const plan = Buffer.from("# Aroma\n\nThe next Aroma has a secret milk arm.");
  await app.knowledge.upload("plan.md", plan, { staffOnly: true });
  pages["/aroma"] = "<title>Aroma</title><p>The Aroma costs $150.</p><p>Owners like it.</p>";
  const documents = [{ url: "notes.md", title: "Zed", text: "The Zed has a hidden fault." }];
  const { result } = await research({ ours: "Aroma", documents });

  expect(result).toMatch(
    /Internal:[\s\S]*Owners like it[\s\S]*Aroma \(ours\)[\s\S]*Price \| \$199/,
  );
  expect(result).not.toContain("$150");
  expect(shown("research.search")).toContain("$199");
  expect(shown("research.write")).toMatch(/secret[\s\S]*hidden/);
  expect(shown("research.search", "research.follow")).not.toMatch(/secret|hidden|Zed/);
});

it("finishes research that 0.1.0 left half done", async () => {
  const { app, tasks, site } = await setUp();
  const product = "smart coffee machines";
  const { id, ...task } = await tasks.research({ product });
  const page = { id: "page_old", url: "https://old.example", title: "Old", fetchedAt: 0 };
  const fact = { kind: "price", brand: "Olda", topic: "Price", value: "$88", quote: "$88", page };
  const step = (name: string, routine: string, needs: string[], more = {}) => ({
    ...{ id: name, do: name, routine: `research.${routine}`, needs, tools: [], input: [product] },
    ...{ status: "pending", revision: 1, attempt: 1, ...more },
  });
  const steps = [
    step("find", "find", [], { status: "done", data: { outage: false } }),
    step("read-1", "read", ["find"], { status: "done", data: { facts: [fact], rejected: 0 } }),
    step("read-2", "read", ["find"], { status: "running", input: [product, `${site.url}/kaffo`] }),
    step("advise", "advise", ["find", "read-1", "read-2"]),
    step("report", "report", ["advise"]),
  ];
  const body = JSON.stringify({ ...task, id, steps });
  await app.store.write((tx) => tx.updateTable("tasks").set({ body }).execute());
  expect((await tasks.run(id)).result).toContain("| Price | $88 [1] | $349 [2] |");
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
  expect(result).toMatch(/\$75 \[1\] \| \$349 \[2\][\s\S]*Could not be read: \S+\/gone/);
});

it("compares with the last report, citing both pages", async () => {
  const { research, pages } = await setUp();
  await research();
  pages["/kaffo"] = pages["/kaffo"].replace("$349", "$299");
  const { result } = await research();
  expect(result).toMatch(/Kaffo Pro · Price: \$349 \[\d+\] → \$299 \[2\]/);
  expect(result).toContain("“The Kaffo Pro costs $349.”");
});

it("writes a partial report when the budget runs out, and a whole one when resumed", async () => {
  const { research, tasks } = await setUp();
  const { id, status, result } = await research({ limits: { steps: 5 } });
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

it("names what it read and did not use", async () => {
  const { research } = await setUp();
  const documents = [{ url: "tea.md", title: "On tea", text: "Tea is a drink." }];
  expect((await research({ documents })).result).toMatch(/Read but not used: [^.]*On tea/);
});

it("shows the writer no more facts than fit, some from every source, and says so", async () => {
  const { research, shown } = await setUp((settings) => ({
    ...settings,
    tasks: { learn: false, readTokens: 500 },
  }));
  const text = Array.from({ length: 90 }, (_, at) => `The Zed costs $${500 + at}.`).join("\n");
  const { result } = await research({ documents: [{ url: "zed.md", title: "Zed", text }] });
  expect(shown("research.write")).toContain("$500");
  expect(shown("research.write")).toContain("$349");
  expect(shown("research.write")).not.toContain("$589");
  expect(result).toMatch(/no room to weigh \d+ further notes/);
});
