import { expect, it } from "vitest";
import { accessibilityProblems, browserSuite } from "../testing/browser.js";
import { answering, article, linksTo, startHelpCentre } from "../testing/help-centre.js";

const openStage = browserSuite();

it("crawls a site from the console, cites its page in the widget, refreshes and removes it", async () => {
  const site = await startHelpCentre({
    "/help/": article(
      "Help",
      "Welcome to the kettle shop.",
      linksTo("returns", "app", "old", "broken"),
    ),
    "/help/returns": article("Returns", "You can return a kettle within 45 days."),
    "/help/app": '<div id="root"></div><script src="app.js"></script>',
    "/help/old": answering(301, { location: "/help/returns" }),
    "/help/broken": 500,
  });
  const { app, openConsole, openSite } = await openStage({
    settings: { tools: { web: { allowPrivate: [site.host] } } },
  });
  const page = await openConsole("/knowledge?tab=sites");
  const press = (name: string) => page.getByRole("button", { name, exact: true }).last().click();
  await page.getByLabel("Web address").fill(`${site.url}/help/`);
  await press("Read this website");
  await page.getByText("Looking for pages…").waitFor();
  await app.jobs.drain({ all: true });
  await page.getByText("Pages in use: 2 · Duplicate or old addresses: 1 · Left out: 2").waitFor();
  await page.getByText("New or changed: 2").waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);

  await press("Pages");
  await page.getByRole("row", { name: /help\/app.*Needs JavaScript/ }).waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);
  await page.keyboard.press("Escape");

  const shop = await openSite();
  await shop.getByRole("button").first().click();
  await shop.getByRole("textbox").fill("Can I return a kettle?");
  await shop.keyboard.press("Enter");
  const source = shop.getByRole("link", { name: "Returns" });
  expect(await source.getAttribute("href")).toBe(`${site.url}/help/returns`);

  site.pages["/help/returns"] = 404;
  await press("Refresh");
  await page.getByText("Looking for pages…").waitFor();
  await app.jobs.drain({ all: true });
  await page.getByText("Removed: 1").waitFor();
  await press("Remove");
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await page.getByText("No website yet").waitFor();
  expect(await app.knowledge.status()).toMatchObject({ documents: 0 });
});
